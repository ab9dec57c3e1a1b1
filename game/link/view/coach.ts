/** Teaches the game in play: one path of each shape, then the player is left to it. */
import { type Message, message } from "../../core/message.ts";
import type { Pair } from "../board/grid.ts";
import { listPairs } from "../board/pairs.ts";
import { findPath } from "../board/paths.ts";
import type { LinkState } from "../state.ts";

/** By the number of turns in the path that each shows. */
const LESSONS = ["link.coachStraight", "link.coachOneTurn", "link.coachTwoTurns"] as const;

export function lessonFor(
  { grid, tiles, tilesAtStart }: LinkState,
): { text: Message; pair?: Pair } {
  const turns = (tilesAtStart - tiles) / 2;
  const pair = listPairs(grid).find((pair) => findPath(grid, pair)!.length === turns + 2);
  return pair ? { text: message(LESSONS[turns]), pair } : { text: message("link.coachRest") };
}
