import assert from "node:assert/strict";
import { CLOSING_TUNES, TUNES } from "../../../../game/link/view/audio/tunes.ts";

Deno.test("every tune is written in notes, in bars of one length, with voices that stay in step", async () => {
  const tunes = await Promise.all(TUNES.map(async ({ load }) => (await load()).default));
  for (const { voices } of [...tunes, ...Object.values(CLOSING_TUNES)]) {
    const bars = voices.map(({ notes }) => notes.split("|").map((bar) => bar.trim().split(/\s+/)));
    for (const word of bars.flat(2)) assert.match(word, /^([-.]|([A-G][#b]?\d\+?)+)$/);
    assert.equal(new Set(bars.flat().map((bar) => bar.length)).size, 1);
    for (const voice of bars) assert.equal(bars[0].length % voice.length, 0);
  }
});
