/** One fuzzing case: a seed gives a damaged input, which must open or be refused in words. */
import assert from "node:assert/strict";
import { hasErrors, type Level } from "../../game/core/level.ts";
import { Refusal } from "../../game/core/message.ts";
import { type Random, randomBelow, seededRandom } from "../../game/core/random.ts";
import { readEnding } from "../../game/core/replay.ts";
import type { Proof } from "../../game/core/moves.ts";
import { inEnglish } from "../../game/level/english.ts";
import { loadFormat, loadGame } from "../../game/level/games.ts";
import { openAnything } from "../../game/level/open.ts";
import { readLevel } from "../../game/level/read.ts";
import { writeLevel } from "../../game/level/write.ts";
import { LINKED_FILES, linkedTo, zipOf } from "../support/other_tools.ts";
import { CORPUS, WORKBOOK } from "./corpus.ts";
import { mutateBytes, mutateData, mutateXml, pick } from "./mutate.ts";

export type Result = "refused" | "opened" | "played";

export function inputFor(seed: number): Uint8Array {
  const random = seededRandom(seed);
  if (random() > 0.08) return damaged(random, pick(random, CORPUS));
  if (random() < 0.3) return mutateBytes(random, zipOf(WORKBOOK));
  return zipOf(withOneDamaged(random, WORKBOOK));
}

function damaged(random: Random, text: string): Uint8Array {
  const changes = 1 + randomBelow(random, 3);
  if (/^[{[]/.test(text) && random() < 0.7) {
    const data: unknown = JSON.parse(text);
    for (let count = 0; count < changes; count++) mutateData(random, data);
    return new TextEncoder().encode(JSON.stringify(data, null, 1));
  }
  if (text.startsWith("<") && random() < 0.7) {
    return new TextEncoder().encode(mutateXml(random, text));
  }
  let bytes: Uint8Array = new TextEncoder().encode(text);
  for (let count = 0; count < changes; count++) bytes = mutateBytes(random, bytes);
  return bytes;
}

function withOneDamaged(random: Random, files: Record<string, string>): Record<string, string> {
  const name = pick(random, Object.keys(files));
  return { ...files, [name]: new TextDecoder().decode(damaged(random, files[name])) };
}

/** Throws on a fault. */
export async function fuzz(seed: number): Promise<Result> {
  const linked = linkedTo(withOneDamaged(seededRandom(seed + 1), LINKED_FILES));
  const opened = await orRefused(() => openAnything(inputFor(seed), linked));
  if (!opened) return "refused";
  if (opened.kind === "replay") return await exercise(opened.replay.level, opened.replay);
  let result: Result = "opened";
  for (const level of opened.kind === "pack" ? opened.pack.levels : [opened.level]) {
    result = await exercise(level, level.solution);
  }
  return result;
}

/** Whatever opens can be saved and reopened, and its moves can be put to the real rules. */
async function exercise(level: Level, proof?: Proof): Promise<Result> {
  assert.deepEqual((await readLevel(await writeLevel(level))).level, level);
  if (hasErrors((await loadFormat(level.game)).problems(level)) || !proof) return "opened";
  const game = await loadGame(level.game);
  await orRefused(() =>
    readEnding(game, { ...proof, level }, ({ state }) => {
      assert(Number.isInteger(state.score) && state.lives >= 0);
      JSON.stringify(game.summary(state), (key, value) => {
        assert(typeof value !== "number" || Number.isFinite(value), `${key} is ${value}`);
        return value;
      });
    })
  );
  return "played";
}

async function orRefused<T>(attempt: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const words = inEnglish(error.reason);
    assert(words.length > 10 && words.length < 1000, words);
    assert.doesNotMatch(words, /\p{Cc}|undefined|NaN|∞|\[object/u);
  }
}
