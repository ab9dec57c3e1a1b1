/** Formats 1 and 2, with `theme` and with marks that only this file adds to the games' schemas. */
import { Ajv } from "ajv";
import assert from "node:assert/strict";
import * as v from "valibot";
import blocks from "../../../game/blocks/level.ts";
import { blankLevel } from "../../../game/core/blank.ts";
import { decimal, looks, rows, since, valuesSince, whole } from "../../../game/core/fields.ts";
import { recordReplay } from "../../../game/core/replay.ts";
import { startRun } from "../../../game/core/run.ts";
import { fieldsSince } from "../../../game/core/versions.ts";
import { playableContent, playsTheSame } from "../../../game/level/content.ts";
import { loadGame } from "../../../game/level/games.ts";
import { levelFrom, packFrom, readLevel, replayFrom } from "../../../game/level/read.ts";
import { levelJsonSchema } from "../../../game/level/schema/json_schema.ts";
import { decodeShare, encodeShare } from "../../../game/level/share.ts";
import { writeLevel, writePack, writeReplay } from "../../../game/level/write.ts";
import { BLOCKS, LINK, refusalOf, RICOCHET, wordsOf } from "../../support/files.ts";

const levelOf = async (json) => (await levelFrom(json)).level;
const contentOf = async (json) => playableContent(await levelOf(json));

// Each test file has modules of its own, and the reader has not yet asked for this schema.
const RELEASED_CONTENT = '{"game":"blocks","timeLimit":0,"lives":3,"size":[10,20],"goal":"clear",' +
  '"lines":40,"startLevel":1,"garbageRows":0,"pieces":"IO","board":["LLL....JJJ"]}';
Object.assign(blocks.fields, {
  goal: v.optional(valuesSince({ dig: 2 }, v.picklist(["lines", "clear", "dig"])), "lines"),
  board: v.optional(valuesSince({ "%": 2 }, rows(".#%IJLOSTZ", 30, 40)), []),
  bombs: since(2, v.optional(whole(0, 9), 0)),
  skin: since(2, looks(v.optional(v.string()))),
  props: v.optional(v.array(v.variant("type", [
    v.looseObject({ type: v.literal("rock"), spin: since(2, v.optional(decimal(0, 9), 0)) }),
    v.looseObject({ type: since(2, v.literal("glass")) }),
  ]))),
});
blocks.moves.twirl = { do: since(2, v.literal("twirl")) };
const TWIRL = { moves: [{ t: 0, do: "twirl" }] };

const NEW_KEYS = {
  "a theme": { theme: "arcade" },
  "a field": { bombs: 2 },
  "a field of looks": { skin: "gold" },
  "a field of an object": { props: [{ type: "rock", spin: 1 }] },
};
const NEW_VALUES = {
  "a keyword": { goal: " DIG" },
  "a board character": { board: ["％.........", "LLL....JJJ"] },
  "an object type": { props: [{ type: "rock" }, { type: "Glass" }] },
};

for (const [name, fields] of Object.entries({ ...NEW_KEYS, ...NEW_VALUES })) {
  Deno.test(`${name} of format 2 makes a format 2 file and link`, async () => {
    const { level, warnings } = await levelFrom({ ...BLOCKS, format: 2, ...fields });
    assert.deepEqual([level.format, warnings], [2, []]);
    assert.deepEqual(await levelFrom({ ...BLOCKS, ...fields }), { level, warnings });
    assert.deepEqual(await readLevel(await writeLevel(level)), { level, warnings });
    const link = await encodeShare(level);
    assert.match(link, /^2\./);
    assert.deepEqual(await decodeShare(link), level);
  });
}

for (const [name, fields] of Object.entries(NEW_KEYS)) {
  Deno.test(`${name} of format 2 stays an unknown key in a format 1 file`, async () => {
    const read = await levelFrom({ ...BLOCKS, format: 1, ...fields });
    assert.match(wordsOf(read.warnings).join(), /is unknown.*no effect.*set format 2/);
    assert.deepEqual(read.level, { ...read.level, format: 1, ...fields });
    assert.deepEqual(await readLevel(await writeLevel(read.level)), read);
    assert.deepEqual(await decodeShare(await encodeShare(read.level)), read.level);
    assert.doesNotMatch(await playableContent(read.level), /theme|bombs|skin|spin/);
  });
}

for (const [name, fields] of Object.entries(NEW_VALUES)) {
  Deno.test(`${name} of format 2 is refused in a format 1 file`, async () => {
    assert.match(
      await refusalOf(levelFrom({ ...BLOCKS, format: 1, ...fields })),
      /^(goal|board|props\[1\]\.type): Found "(dig|%|glass)", which needs format 2\. Set "format": 2/,
    );
  });
}

Deno.test("a level that uses nothing new is format 1, whatever it says", async () => {
  const plain = await levelOf(BLOCKS);
  const atDefaults = { ...plain, format: 2, bombs: 0, theme: "", skin: null };
  assert.deepEqual(await levelFrom(atDefaults), { level: plain, warnings: [] });
  assert.equal(await writeLevel(atDefaults), await writeLevel(plain));
  assert.equal(await encodeShare(atDefaults), await encodeShare(plain));
  assert.equal(await playableContent(atDefaults), RELEASED_CONTENT);
  assert.deepEqual(blankLevel("blocks", blocks), await levelOf({ game: "blocks" }));
});

Deno.test("an unknown key at a new field's default survives a link", async () => {
  const level = await levelOf({ ...BLOCKS, format: 1, bombs: 0 });
  assert.equal((await decodeShare(await encodeShare(level))).bombs, 0);
});

Deno.test("without a format, a level is read in the newest that accepts it", async () => {
  const { level, warnings } = await levelFrom({ ...BLOCKS, note: 1, bombs: "many" });
  assert.deepEqual([level.format, level.bombs], [1, "many"]);
  assert.deepEqual(warnings.map(({ path }) => path), ["bombs", "note"]);
  assert.match(await refusalOf(levelFrom({ ...BLOCKS, format: 2, bombs: "many" })), /^bombs: /);
  assert.match(await refusalOf(levelFrom({ ...BLOCKS, goal: "dig", lines: 0 })), /^lines: /);
});

Deno.test("the rules see a new field only in a level of its format", async () => {
  for (const [format, expected] of [[1, undefined], [2, 3]]) {
    const level = await levelOf({ ...BLOCKS, format, bombs: 3 });
    assert.equal(fieldsSince(2, level, level).bombs, expected);
  }
});

Deno.test("looks keep the score table, and other new fields do not", async () => {
  const dressed = { ...BLOCKS, theme: "arcade", skin: "gold" };
  assert.equal(await contentOf(dressed), RELEASED_CONTENT);
  assert.notEqual(await contentOf({ ...BLOCKS, bombs: 1 }), RELEASED_CONTENT);
  const plain = await levelOf(BLOCKS);
  assert.ok(playsTheSame(plain, await levelOf({ ...dressed, title: "x", note: 1 }), blocks));
  assert.ok(!playsTheSame(plain, await levelOf({ ...BLOCKS, bombs: 1 }), blocks));
  assert.ok(!playsTheSame(plain, { ...plain, lives: 0 }, blocks));
});

Deno.test("a theme is any spelling of a game's place, and another name is a warning", async () => {
  assert.deepEqual(
    await levelFrom({ ...RICOCHET, theme: " Desert" }),
    { level: { ...await levelOf(RICOCHET), format: 2, theme: "desert" }, warnings: [] },
  );
  const { level, warnings } = await levelFrom({ ...RICOCHET, theme: "moon" });
  assert.deepEqual([level.format, level.theme, warnings[0].path], [2, "moon", "theme"]);
  assert.match(wordsOf(warnings)[0], /"moon" is unknown.*"desert"/);
});

Deno.test("a pack has the highest format of its levels, and lends them its own", async () => {
  const themed = { ...BLOCKS, theme: "arcade" };
  const formats = async (json) => {
    const { format, levels } = JSON.parse(await writePack((await packFrom(json)).pack));
    return [format, ...levels.map((level) => level.format)];
  };
  assert.deepEqual(await formats({ levels: [LINK, themed] }), [2, 1, 2]);
  assert.deepEqual(await formats({ format: 2, levels: [LINK, BLOCKS] }), [1, 1, 1]);
  assert.deepEqual(await formats({ format: 1, levels: [themed] }), [1, 1]);
  assert.deepEqual(await formats({ format: 1, levels: [{ ...themed, format: 2 }] }), [2, 2]);
  assert.match(await refusalOf(packFrom({ format: 3, levels: [] })), /newer Linkshot/);
});

Deno.test("a replay has the highest format of its level and its moves", async () => {
  const themed = await levelOf({ ...BLOCKS, theme: "arcade" });
  const formatOf = async (json) => JSON.parse(await writeReplay(await replayFrom(json))).format;
  assert.equal(await formatOf({ format: 2, level: BLOCKS, moves: [] }), 1);
  assert.equal(await formatOf({ format: 1, level: themed, ...TWIRL }), 2);
  assert.equal(await formatOf({ level: { ...BLOCKS, format: 1 }, ...TWIRL }), 2);
  assert.equal(recordReplay(startRun(await loadGame("blocks"), themed, { seed: 1 })).format, 2);
  assert.match(
    await refusalOf(replayFrom({ format: 1, level: BLOCKS, ...TWIRL })),
    /^moves\[0\]\.do: Found "twirl", which needs format 2/,
  );
  assert.match(await refusalOf(replayFrom({ format: 3, level: LINK })), /newer Linkshot/);
});

Deno.test("a solution with a new move needs format 2 of its level", async () => {
  const level = await levelOf({ ...BLOCKS, solution: { format: 1, ...TWIRL } });
  assert.deepEqual([level.format, level.solution.format], [2, 2]);
  const old = await levelFrom({ ...BLOCKS, format: 1, solution: TWIRL });
  assert.equal(old.level.solution, undefined);
  assert.match(wordsOf(old.warnings)[0], /left out.*needs format 2/);
});

Deno.test("the JSON Schema takes both formats, and says what needs which", async () => {
  const schema = await levelJsonSchema();
  const isValid = new Ajv().compile(schema);
  assert.ok(isValid(await levelOf({ ...BLOCKS, theme: "arcade", goal: "dig" })));
  assert.ok(!isValid({ ...BLOCKS, format: 3 }) && !isValid({ ...BLOCKS, format: 2, theme: 1 }));
  const { theme, goal } = schema.anyOf.at(-1).properties;
  assert.deepEqual(
    [theme.description, goal.description],
    ["Needs format 2.", '"dig" needs format 2.'],
  );
});
