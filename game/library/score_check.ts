/** Decides what a replay is worth on a level's score table. */
import { hasErrors, type Level } from "../core/level.ts";
import { message, Refusal } from "../core/message.ts";
import type { Proof } from "../core/moves.ts";
import type { Search } from "../core/search.ts";
import type { Miss, OnlyDealer } from "../core/solver.ts";
import { playableContent } from "../level/content.ts";
import { drive } from "../level/drive.ts";
import { loadFormat, loadGame, loadSolver } from "../level/games.ts";
import { replayFrom } from "../level/read.ts";
import { conform } from "../level/schema/conform.ts";
import { loadSchemas } from "../level/schema/schema.ts";
import { readInFormat } from "../level/schema/versioned.ts";
import { NAME_LENGTH } from "./library.ts";
import { wellFormed } from "./listing.ts";
import { endingOf } from "./replay_ending.ts";

export interface CheckedScore {
  score: number;
  duration: number;
  /** The replay without its level, which the table stands for, and without unknown keys. */
  proof: Proof;
}

export interface CheckedGame extends CheckedScore {
  outcome: "won" | "lost";
  misses: Miss[];
}

export interface Terms {
  /** Whether a lost game counts too. */
  mayLose?: boolean;
  /** Whether one counts whose hints keep it off the score tables. */
  mayHint?: boolean;
  /** The only seed that counts. */
  seed?: number;
  dealer?: OnlyDealer;
}

/** Zero-width spaces, and the marks that would reverse the text around a name. */
const UNWANTED = /[\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069]/g;
/** U+2800 is the blank Braille pattern. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]/u;

/** What was typed for a name, without the characters that no table holds. */
export function tidyName(name: unknown): string {
  const given = typeof name === "string" ? wellFormed(name) : "";
  return given.replace(UNWANTED, "").replace(/\p{Cc}+/gu, " ").trim();
}

/** A player's name as a table shows it. Throws a `Refusal` if it is not one. */
export function checkName(name: unknown): string {
  const text = tidyName(name);
  if (VISIBLE.test(text) && [...text].length <= NAME_LENGTH) return text;
  throw new Refusal(message("server.badName", { most: NAME_LENGTH }), "name");
}

/** Plays a replay again. Throws a `Refusal` unless it is a fair, finished game of `level`. */
export async function checkScore(level: Level, replay: unknown): Promise<CheckedScore> {
  return await drive(await scoreCheck(level, await proofIn(replay, level)));
}

/** Reads a replay without playing it. Throws a `Refusal` unless it is one of `level`. */
export async function proofIn(json: unknown, level: Level): Promise<Proof> {
  const { level: played, ...given } = await replayFrom(json);
  if (await playableContent(played) !== await playableContent(level)) {
    throw new Refusal(message("server.otherLevel"), "replay.level");
  }
  const schemas = await loadSchemas(level.game);
  return readInFormat(
    given.format,
    [],
    (reading) => conform(schemas.proof, given, "", { ...reading, knownOnly: true }) as Proof,
  );
}

/** Plays what `proofIn` gave, as a search that can be paused or dropped. */
export async function scoreCheck(
  level: Level,
  proof: Proof,
  { mayLose, mayHint, seed, dealer }: Terms = {},
): Promise<Search<CheckedGame>> {
  if (seed !== undefined && proof.seed !== seed) {
    throw new Refusal(message("server.otherSeed"), "replay.seed");
  }
  if (hasErrors((await loadFormat(level.game)).problems(level))) {
    throw new Refusal(message("server.unplayable"));
  }
  // The stored level stands in for the player's copy, whose `solution` could vouch for any deal.
  const replay = { ...proof, level };
  const [game, { audit, misses }] = [await loadGame(level.game), await loadSolver(level.game)];
  return (function* () {
    const state = yield* endingOf(game, replay);
    const { outcome, score, time } = state;
    if (outcome === "playing") throw new Refusal(message("server.unfinished"), "replay");
    if (outcome === "lost" && !mayLose && !game.isEndless?.(level)) {
      throw new Refusal(message("server.notWon"), "replay");
    }
    if (!mayHint && proof.moves.some((move) => game.keepsOffTables?.(move))) {
      throw new Refusal(message("server.hinted"), "replay");
    }
    const fault = audit && (yield* audit(replay, dealer));
    if (fault) throw new Refusal(fault, "replay");
    return { score, duration: time, proof, outcome, misses: misses?.(state) ?? [] };
  })();
}
