import assert from "node:assert/strict";
import { markedTitle, playsTheSame, sameLevel } from "../../../editor/document/levels.ts";
import { levelFrom } from "../../../game/level/read.ts";

const { level } = await levelFrom({ game: "link", board: ["AA"] });

Deno.test("wording does not change how a level plays, and any other field does", () => {
  assert.ok(playsTheSame(level, { ...level, title: "x", translations: { zh: { title: "甲" } } }));
  assert.ok(!playsTheSame(level, { ...level, lives: 9 }));
});

Deno.test("levels are compared by value", () => {
  assert.ok(sameLevel(level, { ...structuredClone(level), translations: undefined }));
  assert.ok(!sameLevel(level, { ...level, title: "x" }));
});

Deno.test("a marked title stays within the limit and splits no character", () => {
  assert.equal(markedTitle("Pond", "(copy)"), "Pond (copy)");
  assert.equal(markedTitle("🐸".repeat(80), "(copy)"), `${"🐸".repeat(73)} (copy)`);
});
