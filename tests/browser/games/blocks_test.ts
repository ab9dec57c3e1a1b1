/** Blocks from the editor to the end of a game. */
import assert from "node:assert/strict";
import type { Cell } from "../../../game/core/level.ts";
import { encodeShare } from "../../../game/level/share.ts";
import { blocksLevel } from "../../support/grids/blocks.ts";
import { pressKeys, replayOf, startStopped } from "../../support/grids/blocks_page.ts";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import {
  button,
  dialog,
  downloadedLevel,
  field,
  saveLevel,
  setField,
  waitForVerdict,
} from "../../support/editor.ts";
import { dragCells, setBoardSize } from "../../support/grids/grid.ts";
import { shownScore } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("Blocks", async ({ step }) => {
  await using server = await startServer();
  await using browser = await launchBrowser();

  await step("a T-spin puzzle is drawn, proven, saved, and won from the home page", async () => {
    const page = await browser.open(`${server.url}/editor/#/new/blocks`, {
      prepare: (page) => page.clock.install(),
    });
    await setField(page, "Title", "My lock");
    await setBoardSize(page, 10, 8);
    const strokes: Cell[][] = [
      [[0, 7], [3, 7]],
      [[5, 7], [9, 7]],
      [[0, 6], [2, 6]],
      [[6, 6], [9, 6]],
      [[0, 5], [3, 5]],
    ];
    for (const stroke of strokes) await dragCells(page, stroke);
    await setField(page, "Lines", "2");
    await setField(page, "Piece supply", "s");
    await waitForVerdict(page, "Cannot be won");
    await button(page, "Remove the last piece").click();
    await button(page, "Add T").click();
    await waitForVerdict(page, "Winnable with one piece");
    await assertAccessible(page);
    await saveLevel(page);

    await page.goto(`${server.url}/#/games/blocks`);
    await page.getByRole("link", { name: "My lock" }).click();
    await startStopped(page);
    await pressKeys(page, "ArrowUp ArrowDown*7 ArrowUp Space");
    await page.clock.resume();
    await dialog(page, "Level complete").waitFor();
    // Seven rows of soft drop, a full T-spin double (a mini would be 400), and three lives.
    assert.equal(await shownScore(page), (7 + 1200 + 150).toLocaleString("en"));
    await page.close();
  });

  await step(
    "the editor sets every field, and keeps garbage and board within the field",
    async () => {
      const page = await browser.open(`${server.url}/editor/#/new/blocks`);
      await page.getByLabel("Goal").selectOption("clear");
      await setField(page, "Starting speed", "7");
      await setField(page, "Garbage rows", "6");
      await dragCells(page, [[0, 3]]);
      await setField(page, "Piece supply", "s, z, o");
      await field(page, "Piece supply").selectText();
      await field(page, "Piece supply").pressSequentially("TI0LJSZ");
      await page.getByText("“0” is not a piece.").waitFor();
      await page.keyboard.press("Tab");
      await page.getByText("Piece supply cannot be “TI0LJSZ”").waitFor();
      await button(page, "Add T").dblclick();
      const { goal, startLevel, garbageRows, pieces } = await downloadedLevel(page);
      assert.deepEqual([goal, startLevel, garbageRows, pieces], ["clear", 7, 3, "SZOTT"]);
      await page.close();
    },
  );

  await step(
    "an endless game plays to its end with a remapped key, which is remembered",
    async () => {
      const page = await browser.open(`${server.url}/#/games/blocks`);
      await button(page, "Settings").click();
      await button(page, "Hard drop: Space").click();
      await page.keyboard.press("p");
      await page.getByText("In play, P no longer pauses.").waitFor();
      await button(page, "Hold, second key: Shift").click();
      await page.keyboard.press("Control");
      await assertAccessible(page);
      await page.reload();
      await page.getByRole("link", { name: "Marathon" }).click();
      await button(page, "Start").click();
      for (const key of ["Space", "Shift", "Control"]) await page.keyboard.press(key);
      const over = dialog(page, "Game over");
      while (!await over.isVisible()) await page.keyboard.press("p");
      await over.getByText("The stack reached over the top.").waitFor();
      assert.notEqual(await shownScore(page), "0");
      assert.match((await replayOf(page)).moves.map((move) => move.do).join(), /^hold(,hard)+$/);
    },
  );

  await step("quick play starts the speed, garbage and field that were chosen", async () => {
    const page = await browser.open(`${server.url}/#/games/blocks`);
    await button(page, "Quick play").click();
    await page.getByLabel("Field").selectOption("20×20");
    await field(page, "Garbage rows").fill("5");
    await assertAccessible(page);
    await field(page, "Starting speed").selectText();
    await pressKeys(page, "2 5 Enter");
    await page.getByText("Starting speed cannot be “25”").first().waitFor();
    await field(page, "Starting speed").fill("3");
    await page.keyboard.press("Enter");
    await button(page, "Start").click();
    const { size, startLevel, garbageRows } = (await replayOf(page)).level;
    assert.deepEqual([size, startLevel, garbageRows], [[20, 20], 3, 5]);
  });

  await step("settings and quick play choices stored by an earlier visit are read", async () => {
    const stored = await Deno.readTextFile(
      new URL("../../fixtures/blocks/storage.json", import.meta.url),
    );
    const page = await browser.open(`${server.url}/#/games/blocks`, {
      prepare: (page) =>
        page.addInitScript((text) => {
          for (const [key, record] of Object.entries(JSON.parse(text))) {
            localStorage.setItem(key, JSON.stringify(record));
          }
        }, stored),
    });
    await button(page, "Settings").click();
    await button(page, "Left: A").waitFor();
    assert.equal(await field(page, "Key repeat: delay").inputValue(), "120");
    await page.keyboard.press("Escape");
    await button(page, "Quick play").click();
    assert.equal(await field(page, "Garbage rows").inputValue(), "7");
    await page.close();
  });

  await step("keys are named by the browser's layout map, and else by what they type", async () => {
    const page = await browser.open(`${server.url}/#/games/blocks`, {
      prepare: (page) =>
        page.addInitScript(() =>
          navigator.keyboard.getLayoutMap = () => Promise.resolve(new Map([["KeyZ", "w"]]))
        ),
    });
    await button(page, "Settings").click();
    await button(page, "Turn left: W").waitFor();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyX", key: "ч" });
    await button(page, "Turn right, second key: Ч").waitFor();
    await page.goto(`${server.url}/#/play/blocks.first-brick`);
    await button(page, "Start").click();
    await page.keyboard.press("Escape");
    assert.match(await page.locator(".key-list").innerText(), /Ч\s+Turn right\s+W\s+Turn left/);
    await page.close();
  });

  await step("game over explains the score, and gives the totals of all the lives", async () => {
    const link = await encodeShare(blocksLevel({ size: [4, 8], pieces: "I", lives: 2 }));
    const page = await browser.open(`${server.url}/#/shared/${link}`);
    await button(page, "Start").click();
    await pressKeys(page, "Space*2");
    await dialog(page, "Game over").getByText(/All 2 lives together: 2\d\d points, 2 lines/)
      .waitFor();
    await page.close();
  });

  await step("the first level teaches each move, and its lesson wins it", async () => {
    const page = await browser.open(`${server.url}/#/play/blocks.first-brick`, {
      lively: true,
      prepare: (page) => page.clock.install(),
    });
    await startStopped(page);
    const lesson = [
      ["ArrowLeft", "Slide the square"],
      ["ArrowLeft*3", "Drop it."],
      ["Space", "Put it aside."],
      ["ShiftRight", "Turn the long piece"],
      ["ArrowUp ArrowRight*4", "Fill a row"],
    ];
    for (const [keys, text] of lesson) {
      await pressKeys(page, keys);
      await page.getByText(text).waitFor();
    }
    await pressKeys(page, "Space");
    await page.clock.resume();
    await dialog(page, "Level complete").waitFor();
  });
});
