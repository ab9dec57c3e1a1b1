import assert from "node:assert/strict";
import { launchBrowser } from "../../support/browser.ts";
import { startGame } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";
import { encodeShare } from "../../../game/level/share.ts";
import { levelFrom } from "../../../game/level/read.ts";

/** Gives the page a speaker that records: its clock stands still, so every sound falls at once. */
function recordSound(): void {
  globalThis.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 44100 * 2, 44100);
      globalThis.recording = this;
    }
    resume() {}
    // The limiter takes a moment to wake.
    get currentTime() {
      return 0.5;
    }
  };
}

Deno.test("a shot and a chain of blasts do not clip", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const { level } = await levelFrom({
    game: "ricochet",
    size: [20, 6],
    objects: [
      { type: "hero", x: 2, y: 0.9 },
      ...[12, 13.5, 15].map((x) => ({ type: "barrel", x, y: 0.6 })),
      { type: "bandit", x: 17, y: 0.9 },
    ],
  });
  const page = await browser.open(`${server.url}/#/shared/${await encodeShare(level)}`, {
    lively: true,
    prepare: (page) => page.addInitScript(recordSound),
  });
  await startGame(page);
  while (parseFloat(await page.getByRole("status", { name: "Aim" }).innerText()) !== 356) {
    await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("Space");
  await page.getByRole("dialog", { name: "Level complete" }).waitFor();
  const peak = await page.evaluate(async () => {
    const samples = (await globalThis.recording.startRendering()).getChannelData(0);
    return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  });
  assert.ok(peak > 0.5 && peak < 1, `The peak is ${peak}.`);
});
