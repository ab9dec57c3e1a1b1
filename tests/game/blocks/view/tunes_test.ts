import assert from "node:assert/strict";
import { CLOSING_TUNES, TUNES } from "../../../../game/blocks/view/tunes.ts";

Deno.test("the voices of each tune hold real notes, and stay in step when it repeats", () => {
  for (const { voices } of [...TUNES, ...Object.values(CLOSING_TUNES)]) {
    const parts = voices.map(({ notes }) => notes.match(/[^\s|]+/g)!);
    for (const word of parts.flat()) assert.match(word, /^([-.]|([A-G][#b]?\d\+?)+)$/);
    for (const part of parts) assert.equal(parts[0].length % part.length, 0, part.join(" "));
  }
});
