import assert from "node:assert/strict";
import { readLevel } from "../../../../game/level/read.ts";
import { writeLevel } from "../../../../game/level/write.ts";
import { dailyLevel } from "../../../../game/link/daily.ts";
import { quickLevel } from "../../../../game/link/quick_levels.ts";
import { offeredChoices, shapedFor } from "../../../../game/link/view/quick_choices.ts";

const USUAL = { width: 10, height: 8, kinds: 16, gravity: "none", pace: "steady" };

Deno.test("the choices that make the level are ones that the form's lists can show", () => {
  const kept = { width: 18, height: 8, kinds: 36, gravity: "down", pace: "fast" };
  assert.deepEqual(offeredChoices(kept), kept);
  assert.deepEqual(offeredChoices(null), USUAL);
  assert.deepEqual(offeredChoices({ width: 7, kinds: 17, gravity: "odd", pace: 3 }), USUAL);
  assert.equal(offeredChoices({ width: 6, height: 4, kinds: 52 }).kinds, 12);
});

Deno.test("on an upright phone a wide board with gravity is made upright, gravity as chosen", () => {
  const wide = { ...USUAL, width: 18, gravity: "down" };
  assert.deepEqual(shapedFor({ width: 390, height: 844 }, wide), { ...wide, width: 8, height: 18 });
  assert.deepEqual(shapedFor({ width: 1280, height: 800 }, wide), wide);
});

Deno.test("daily and quick levels keep their title in every language", async () => {
  const titles = [];
  for (const made of [dailyLevel(20_800), quickLevel(USUAL)]) {
    const { level: { title, translations } } = await readLevel(await writeLevel(made));
    titles.push([title, translations.es.title, translations.zh.title]);
  }
  assert.deepEqual(titles, [
    ["Daily board", "Tablero del día", "每日一局"],
    ["Quick game", "Partida rápida", "快速游戏"],
  ]);
});
