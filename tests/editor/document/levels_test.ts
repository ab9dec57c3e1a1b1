import assert from "node:assert/strict";
import { markedTitle, sameLevel } from "../../../editor/document/levels.ts";
import { levelFrom } from "../../../game/level/read.ts";

const { level } = await levelFrom({ game: "link", board: ["AA"] });

Deno.test("levels are compared by value", () => {
  assert.ok(sameLevel(level, { ...structuredClone(level), translations: undefined }));
  assert.ok(!sameLevel(level, { ...level, title: "x" }));
});

Deno.test("a marked title stays within the limit and splits no character", () => {
  assert.equal(markedTitle("Pond", "(copy)"), "Pond (copy)");
  assert.equal(markedTitle("🐸".repeat(80), "(copy)"), `${"🐸".repeat(73)} (copy)`);
});
