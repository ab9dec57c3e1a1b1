import { Ajv } from "ajv";
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { playableContent } from "../../../game/level/content.ts";
import { levelJsonSchema } from "../../../game/level/schema/json_schema.ts";
import { openAnything } from "../../../game/level/open.ts";
import {
  levelFrom,
  packFrom,
  readLevel,
  readReplay,
  replayFrom,
} from "../../../game/level/read.ts";
import { writeLevel, writePack, writeReplay } from "../../../game/level/write.ts";
import { fixturePath, LINK, refusalOf, RICOCHET } from "../../support/files.ts";
import { levelFields, levelOrSkip } from "../../support/level_arbitraries.ts";

const fields = await levelFields();
const isValid = new Ajv({ strictTuples: true }).compile(await levelJsonSchema());
const frozen = (name: string): string => Deno.readTextFileSync(fixturePath(name));

Deno.test("a written level reads back the same, is written the same, and fits the schema", () =>
  fc.assert(
    fc.asyncProperty(fields, async (given) => {
      const level = await levelOrSkip(given);
      const text = await writeLevel(level);
      assert.deepEqual((await readLevel(text)).level, level);
      assert.deepEqual((await readLevel(`// loose\n${text}`)).level, level);
      const reversed = Object.fromEntries(Object.entries(level).reverse());
      assert.equal(await writeLevel(reversed as typeof level), text);
      assert(isValid(JSON.parse(text)), JSON.stringify(isValid.errors));
      assert.doesNotMatch(text, /[^\n\P{Cc}]/u);
    }),
    { seed: 1, numRuns: 300 },
  ));

Deno.test("a written pack or replay reads back the same", () =>
  fc.assert(
    fc.asyncProperty(fields, fields, async (first, second) => {
      const levels = [await levelOrSkip(first), await levelOrSkip(second)];
      const { pack } = await packFrom({ title: "Two", levels });
      const opened = await openAnything(await writePack(pack));
      assert.deepEqual(opened.kind === "pack" && opened.pack, pack);
      const replay = await replayFrom({ moves: [], ...levels[0].solution, level: levels[0] });
      assert.deepEqual(await readReplay(await writeReplay(replay)), replay);
    }),
    { seed: 2, numRuns: 60 },
  ));

Deno.test("format 1 files still open, and are still written byte for byte", async () => {
  for (const name of ["link.json", "ricochet.json", "blocks.json"]) {
    const { level, warnings } = await readLevel(frozen(name));
    assert.deepEqual([await writeLevel(level), warnings], [frozen(name), []]);
  }
  const { pack } = await packFrom(JSON.parse(frozen("two_levels.json")));
  assert.equal(await writePack(pack), frozen("two_levels.json"));
  assert.equal(await writeReplay(await readReplay(frozen("replay.json"))), frozen("replay.json"));
});

Deno.test("the schema turns down what the reader does", () => {
  assert(isValid(LINK));
  for (const fault of [{ lives: 0 }, { board: ["*"] }, { game: "chess" }, { solution: {} }]) {
    assert(!isValid({ ...LINK, ...fault }));
  }
});

Deno.test("nothing is written that could not be read", async () => {
  const { level } = await levelFrom(LINK);
  assert.match(await refusalOf(writeLevel({ ...level, lives: 0 })), /lives/);
  const roomy = { ...level, notes: Array(400_000).fill("a") };
  assert.deepEqual((await readLevel(await writeLevel(roomy))).level, roomy);
  const huge = { ...level, note: "a".repeat(LIMITS.levelBytes) };
  assert.match(await refusalOf(writeLevel(huge)), /2 MB/);
});

Deno.test("text in any script comes back from a file's bytes", async () => {
  const { level } = await levelFrom(LINK);
  for (const title of ["ͥԺ", "Лев", "αβγ", "¡él!", "°±", "Hawaiʻi"]) {
    const bytes = new TextEncoder().encode(await writeLevel({ ...level, title }));
    assert.deepEqual(await readLevel(bytes), { level: { ...level, title }, warnings: [] });
  }
});

Deno.test("playable content follows what affects play, and nothing else", async () => {
  const contentOf = async (json: object): Promise<string> =>
    playableContent((await levelFrom(json)).level);
  assert.equal(
    await contentOf({ ...LINK, title: "Other", note: 1, solution: { moves: [] } }),
    '{"game":"link","timeLimit":240,"lives":4,"kinds":20,"gravity":"down","moveLimit":0,' +
      '"timeBonus":0,"board":["??????","?A##A?","??..??"]}',
  );
  const named = RICOCHET.objects.map((object) => ({ name: "x", ...object }));
  assert.equal(await contentOf({ ...RICOCHET, objects: named }), await contentOf(RICOCHET));
  assert.notEqual(await contentOf({ ...RICOCHET, bullets: 6 }), await contentOf(RICOCHET));
});
