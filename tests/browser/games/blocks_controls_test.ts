/** How Blocks answers keys and fingers, on a clock that only the test moves. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { BlocksLevel } from "../../../game/blocks/types.ts";
import { encodeShare } from "../../../game/level/share.ts";
import { blocksLevel } from "../../support/grids/blocks.ts";
import { replayOf, startStopped } from "../../support/grids/blocks_page.ts";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { button, dialog, setField } from "../../support/editor.ts";
import { fingers } from "../../support/grids/grid.ts";
import { startServer } from "../../support/servers/server.ts";

/** Ends the game, and gives the moves that were made. */
async function movesOf(page: Page): Promise<string> {
  const { moves } = await replayOf(page);
  return moves.map((move) => move.do).filter((name) => name !== "end").join(" ");
}

function picture(page: Page): Promise<string> {
  return page.locator(".blocks-field canvas").evaluate((canvas: HTMLCanvasElement) =>
    canvas.toDataURL()
  );
}

Deno.test("the controls of Blocks", async ({ step }) => {
  await using server = await startServer();
  await using browser = await launchBrowser();

  async function start(fields: Partial<BlocksLevel> = {}, phone = false): Promise<Page> {
    const link = await encodeShare(blocksLevel({ size: [30, 20], pieces: "TTTTT", ...fields }));
    const page = await browser.open(`${server.url}/#/shared/${link}`, {
      phone,
      prepare: (page) => page.clock.install(),
    });
    await startStopped(page);
    return page;
  }

  await step(
    "a key shows on the next frame, and the system's own repeats are ignored",
    async () => {
      const page = await start();
      const before = await picture(page);
      for (let count = 0; count < 5; count++) await page.keyboard.down("ArrowLeft");
      await page.clock.runFor(17);
      assert.notEqual(await picture(page), before);
      await page.keyboard.up("ArrowLeft");
      assert.equal(await movesOf(page), "left");
    },
  );

  await step("a key does not stick when the window loses the focus", async () => {
    const page = await start();
    await page.keyboard.down("ArrowLeft");
    // The frame takes the focus from the window, which never hears the key let go.
    await page.evaluate(() =>
      document.body.appendChild(document.createElement("iframe")).contentWindow!.focus()
    );
    await page.clock.runFor(1000);
    await page.locator("iframe").evaluate((frame) => frame.remove());
    await page.evaluate(() => focus());
    assert.equal(await movesOf(page), "left");
  });

  await step("tapping the opposite direction does not cancel a held one", async () => {
    const page = await start();
    await page.keyboard.down("ArrowLeft");
    await page.keyboard.press("ArrowRight");
    await page.clock.runFor(1000);
    await page.keyboard.up("ArrowLeft");
    assert.equal(await movesOf(page), `left right${" left".repeat(13)}`);
  });

  await step("turning against a wall does not stall the fall", async () => {
    const page = await start({ size: [4, 8], pieces: "T", lives: 1 });
    await page.keyboard.down("ArrowLeft");
    for (let turns = 0; turns < 50; turns++) {
      await page.keyboard.press("ArrowUp");
      await page.clock.fastForward(400);
    }
    await dialog(page, "Game over").getByText("The pieces ran out.").waitFor();
    await page.close();
  });

  await step("switching the music or the sound leaves the keyboard with the game", async () => {
    const page = await start();
    for (const name of ["Music", "Sound"]) {
      await button(page, name).click();
      await page.keyboard.press("Space");
      assert.equal(await button(page, name).getAttribute("aria-pressed"), "false");
    }
    await button(page, "Pause").click();
    await button(page, "Settings").click();
    await page.getByLabel("Tune").selectOption({ label: "Night Shift" });
    await button(dialog(page, "Settings"), "Close").click();
    await button(page, "Resume").click();
    await page.keyboard.press("Space");
    assert.equal(await movesOf(page), "hard hard hard");
  });

  await step("the field's colour and key repeat follow the settings at once", async () => {
    const page = await start();
    await button(page, "Pause").click();
    await button(page, "Settings").click();
    await page.clock.runFor(100);
    await page.getByLabel("Field colour").fill("#336699");
    await page.clock.runFor(17);
    const pixel = await page.locator(".blocks-field canvas").evaluate((
      canvas: HTMLCanvasElement,
    ) => [
      ...canvas.getContext("2d")!.getImageData(canvas.width / 2 + 5, canvas.height / 2 + 5, 1, 1)
        .data,
    ]);
    assert.deepEqual(pixel, [0x33, 0x66, 0x99, 255]);
    await setField(page, "Key repeat: delay", "50");
    await setField(page, "Key repeat: interval", "0");
    await button(dialog(page, "Settings"), "Close").click();
    await button(page, "Resume").click();
    await page.keyboard.down("ArrowLeft");
    await page.clock.runFor(70);
    await page.keyboard.up("ArrowLeft");
    assert.equal(await movesOf(page), Array(13).fill("left").join(" "));
  });

  await step("one finger makes every move, on the field or on the buttons", async () => {
    const page = await start({ size: [10, 20] }, true);
    const touch = await fingers(page);
    async function stroke(right: number, down: number, ms: number): Promise<void> {
      await touch({ x: 150, y: 400 });
      for (const share of [0.5, 1]) {
        await page.clock.fastForward(ms / 2);
        await touch({ x: 150 + right * share, y: 400 + down * share });
        // The page hears of a move with its next frame, which the stopped clock does not hold up.
        await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
      }
      await touch();
    }
    await stroke(0, 0, 50);
    await stroke(70, 0, 400);
    await stroke(0, 70, 400);
    await stroke(0, -80, 40);
    await stroke(0, 80, 40);
    for (
      const name of ["Left", "Right", "Turn left", "Turn right", "Soft drop", "Hold", "Hard drop"]
    ) {
      await button(page, name).tap();
    }
    const { x, y } = (await button(page, "Left").boundingBox())!;
    await touch({ x: x + 20, y: y + 20 });
    await page.clock.runFor(600);
    await touch();
    await page.clock.resume();
    await assertAccessible(page);
    assert.match(
      await movesOf(page),
      /^cw right right soft soft hold (soft )+hard left right ccw cw soft hold hard left left left$/,
    );
  });
});
