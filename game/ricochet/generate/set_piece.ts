/** A set piece is one building with one idea. A room is a few of them round the hero. */
import type { Random } from "../../core/random.ts";
import type { Round, Thing } from "../things/things.ts";
import { type Built, roof } from "./carpentry.ts";
import { BEAM, block, chance, metres, wall } from "./parts.ts";

/** One intended shot. A bullet must meet all of `marks`; a grenade is lobbed at the first. */
export interface Step {
  round: Round;
  marks: Thing[];
}

/** It stands on y = 0 from x = 0 to `width`. Its front, which faces the hero, is on the left. */
export interface SetPiece extends Built {
  width: number;
  /** The shots that bring down its bandits, in order. Scenery has none. */
  steps: Step[];
  /** A switch that is not among `things`, as it may go anywhere in the room. */
  remote?: Thing;
}

export interface Order {
  random: Random;
  difficulty: number;
  /** For its switch and gates. */
  channel: number;
}

export function shootAt(...marks: Thing[]): Step {
  return { round: "bullet", marks };
}

export function lobAt(mark: Thing): Step {
  return { round: "grenade", marks: [mark] };
}

/** The fields of a set piece whose first shot is at a switch. */
export function switched(channel: number, ...then: Step[]): Pick<SetPiece, "remote" | "steps"> {
  const remote: Thing = { type: "switch", x: 0, y: 0, channel };
  return { remote, steps: [shootAt(remote), ...then] };
}

/** The thickness of a building's side. */
export const SIDE = 0.7;

/** A side of brick or of sandbags, from `left`. */
export function side(random: Random, left: number, top: number): Thing {
  return block(chance(random, 0.35) ? "sandbag" : "wall", left, 0, left + SIDE, top);
}

/** A back wall that swallows bullets, so that none comes off it into a bandit's back. */
export function backstop(width: number, top: number): Thing {
  return block("sandbag", width - SIDE, 0, width, top);
}

/** A back wall and a roof, with `eaves` to stand under. */
export function shelter(random: Random, width: number): Built & { eaves: number } {
  const eaves = metres(random, 2.6, 3.3);
  const { things, height } = roof(random, width, eaves);
  return { things: [backstop(width, eaves), ...things], height, eaves };
}

export function post(left: number, bottom: number, top: number): Thing {
  return wall(left, bottom, left + BEAM, top);
}
