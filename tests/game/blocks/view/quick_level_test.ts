import assert from "node:assert/strict";
import format from "../../../../game/blocks/level.ts";
import { quickLevel } from "../../../../game/blocks/view/quick_level.ts";
import { levelFrom } from "../../../../game/level/read.ts";
import { LANGUAGES } from "../../../../game/ui/words/language.ts";

const CHOICES = { field: "6×16", goal: "clear", startLevel: 4, garbageRows: 7 };

Deno.test("a quick level carries its title in every language", async () => {
  const { title, translations } = quickLevel(CHOICES);
  for (const language of Object.keys(LANGUAGES)) {
    const { default: words } = await import(`../../../../game/messages/${language}/app.ts`);
    assert.equal(language === "en" ? title : translations[language].title, words.quickPlay);
  }
});

Deno.test("garbage chosen for another field or goal still gives a sound level", async () => {
  for (const [garbageRows, expected] of [[0, 1], [7, 7], [36, 12]]) {
    const { level } = await levelFrom(quickLevel({ ...CHOICES, garbageRows }));
    assert.deepEqual([level.garbageRows, format.problems(level)], [expected, []]);
  }
});
