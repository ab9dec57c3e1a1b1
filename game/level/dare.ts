/**
 * A dare as the end of a link: the level as `share.ts` writes it, a slash, and the games played at
 * it, packed in the same way. It holds moves and no scores, so whoever opens it plays them again.
 */
import type { Level } from "../core/level.ts";
import { message, Refusal } from "../core/message.ts";
import type { Proof } from "../core/moves.ts";
import { setupOf } from "../core/replay.ts";
import { replayFrom } from "./read.ts";
import { isFields } from "./schema/data.ts";
import {
  decodeShare,
  encodeShare,
  fromGaps,
  fromPayload,
  retimed,
  toGaps,
  toPayload,
} from "./share.ts";

/** Somebody's finished game. */
export interface NamedGame {
  name: string;
  proof: Proof;
}

export interface Dare {
  level: Level;
  /** The sender's game and, in the link that is sent back, the friend's. Both have one deal. */
  games: [NamedGame] | [NamedGame, NamedGame];
}

export type DareParts = [level: string, games: string];

export async function encodeDare({ level, games }: Dare): Promise<DareParts> {
  const packed = games.map(({ name, proof: { moves, duration } }) =>
    retimed({ name, moves, duration }, toGaps)
  );
  const { solution: _solution, ...bare } = level;
  const { proof } = games[0];
  const format = Math.max(...games.map((game) => game.proof.format));
  return [
    await encodeShare(bare),
    await toPayload(format, { setup: setupOf(proof), games: packed }),
  ];
}

/** The games are well formed, but whether their moves are legal is not known yet. */
export async function decodeDare([shared, played]: DareParts): Promise<Dare> {
  const level = await decodeShare(shared);
  const { json } = await fromPayload(played);
  const { setup, games } = isFields(json) ? json : { setup: undefined, games: undefined };
  if (!isFields(setup) || !Array.isArray(games) || ![1, 2].includes(games.length)) throw damaged();
  const read = games.map(async (game): Promise<NamedGame> => {
    if (!isFields(game) || typeof game.name !== "string") throw damaged();
    const { moves, duration } = retimed(game, fromGaps);
    const { level: _level, ...proof } = await replayFrom({ ...setup, moves, duration, level });
    return { name: game.name, proof };
  });
  return { level, games: await Promise.all(read) as Dare["games"] };
}

function damaged(): Refusal {
  return new Refusal(message("files.linkDamaged"));
}
