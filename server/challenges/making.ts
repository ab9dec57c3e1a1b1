/** Makes a challenge from what a host sends, or from an earlier one. */
import { randomInt } from "node:crypto";
import * as v from "valibot";
import { whole } from "../../game/core/fields.ts";
import { firstError, type Level } from "../../game/core/level.ts";
import { message, Refusal } from "../../game/core/message.ts";
import { MAX_SEED } from "../../game/core/random.ts";
import { rankOf } from "../../game/core/rank.ts";
import { loadFormat } from "../../game/level/games.ts";
import { levelFrom, packFrom } from "../../game/level/read.ts";
import { conformed } from "../../game/level/schema/conform.ts";
import { checkSize } from "../../game/level/text/size.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../../game/library/challenges/challenge.ts";
import { wellFormed } from "../../game/library/listing.ts";
import type { ScoreChecker } from "../scores/score_checker.ts";
import type { NewChallenge, StoredLevel } from "../storage/sql/challenges/challenges.ts";

const OPTIONS = v.looseObject({
  seed: v.optional(whole(0, MAX_SEED)),
  live: v.optional(v.boolean(), false),
  dare: v.optional(v.boolean(), false),
});

export type Plan = Pick<NewChallenge, "title" | "seed" | "live" | "dare" | "byTime" | "levels">;

/** Throws a `Refusal` unless the fields hold a level or a pack that can be played. */
export async function planOf(
  { level, pack, ...rest }: Record<string, unknown>,
  checker: ScoreChecker,
): Promise<Plan> {
  const { seed = newSeed(), live, dare } = conformed(OPTIONS, rest);
  if (!level === !pack) throw new Refusal(message("server.levelOrPack"));
  if (level) checkSize(JSON.stringify(level), "levelBytes");
  const read = level ? (await levelFrom(level)).level : (await packFrom(pack)).pack;
  const levels = level ? [read as Level] : (read as { levels: Level[] }).levels;
  if (levels.length === 0) throw new Refusal(message("server.levelOrPack"), "pack");
  for (const each of levels) await refuseErrors(each);
  const title = wellFormed(read.title);
  const byTime = live || levels.every((each) => rankOf(each) === "time");
  return { title, seed, live, dare, byTime, levels: await stored(levels, seed, checker) };
}

/** The same levels, with a new seed. */
export async function dealtAgain(
  levels: StoredLevel[],
  checker: ScoreChecker,
): Promise<Pick<Plan, "seed" | "levels">> {
  const seed = newSeed();
  return { seed, levels: await stored(levels.map(({ json }) => JSON.parse(json)), seed, checker) };
}

/** A level as players get it. Its proof would give the answer away. */
export function playedLevel({ json, needsProof }: StoredLevel): Level {
  const { solution, ...level }: Level = JSON.parse(json);
  return needsProof ? { ...level, solution } : level;
}

/** Calls `make` with one new code after another, until it takes one. */
export async function withFreeCode<T>(make: (code: string) => Promise<T | undefined>): Promise<T> {
  const letter = (): string => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)];
  return await make(Array.from({ length: CODE_LENGTH }, letter).join("")) ?? withFreeCode(make);
}

function newSeed(): number {
  return randomInt(MAX_SEED);
}

async function refuseErrors(level: Level): Promise<void> {
  const reason = firstError((await loadFormat(level.game)).problems(level));
  if (reason) throw new Refusal(message("server.levelHasErrors", { title: level.title, reason }));
}

async function stored(
  levels: Level[],
  seed: number,
  checker: ScoreChecker,
): Promise<StoredLevel[]> {
  const list: StoredLevel[] = [];
  for (const level of levels) {
    const needsProof = level.solution !== undefined && await checker.needsProof(level, seed);
    list.push({ title: wellFormed(level.title), json: JSON.stringify(level), needsProof });
  }
  return list;
}
