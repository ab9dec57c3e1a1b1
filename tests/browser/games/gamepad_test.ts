import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { DOUBLED_MS } from "../../../game/ui/input/gamepad/presses.ts";
import { launchBrowser } from "../../support/browser.ts";
import { button, dialog } from "../../support/editor.ts";
import { padHolding, plugPad, pressPad, showFrames } from "../../support/stand_ins/gamepad.ts";
import { readLinkBoard, solveLinkBoard } from "../../support/grids/link.ts";
import { link } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

/** Waits for a control to have the focus, and presses it too late to be taken for a bounce. */
async function confirm(page: Page, control: Locator): Promise<void> {
  await control.and(page.locator(":focus")).waitFor();
  await page.waitForTimeout(DOUBLED_MS);
  await pressPad(page, "A");
}

async function startFirstLevel(page: Page, game: string): Promise<void> {
  await page.getByRole("heading", { name: game, level: 2, exact: true }).waitFor();
  await confirm(page, link(page, "Play"));
  await confirm(page, button(page, "Start"));
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.waitForTimeout(DOUBLED_MS);
}

/** From a result, on to the next level, back to the home page and along to the next game's tab. */
async function goOn(page: Page): Promise<void> {
  await confirm(page, link(dialog(page, "Level complete"), "Next level"));
  await button(page, "Start").waitFor();
  await pressPad(page, "B");
  await page.locator(".hero:focus").waitFor();
  await pressPad(page, "RB");
}

Deno.test("a gamepad alone wins a level of each game", async (test) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(server.url, { lively: true, reducedMotion: "reduce" });
  await link(page, "Play").waitFor();
  await plugPad(page);

  await test.step("the focus goes down the level list and back", async () => {
    const card = page.locator(".cards a:focus");
    for (let rows = 0; rows < 8 && await card.count() === 0; rows++) {
      await pressPad(page, "ArrowDown");
    }
    await pressPad(page, "ArrowLeft*2 ArrowRight");
    assert.equal(await card.innerText(), await page.locator(".cards a").nth(1).innerText());
    await pressPad(page, "B");
  });

  await test.step("Link, with a visit to the settings", async () => {
    await startFirstLevel(page, "Link");
    await pressPad(page, "Start");
    await dialog(page, "Paused").getByText("Put the tile back").waitFor();
    await pressPad(page, "ArrowDown*2 ArrowLeft");
    await confirm(page, button(page, "Settings"));
    const tune = dialog(page, "Settings").getByLabel("Tune");
    const before = await tune.inputValue();
    await pressPad(page, "ArrowDown");
    await confirm(page, page.getByRole("switch", { name: "Sound" }));
    await page.getByRole("switch", { name: "Sound", checked: false }).waitFor();
    await pressPad(page, "ArrowDown*2 ArrowRight");
    assert.notEqual(await tune.inputValue(), before);
    await pressPad(page, "B");
    await confirm(page, button(page, "Resume"));
    await page.waitForTimeout(DOUBLED_MS);

    const { rows } = await readLinkBoard(page);
    await pressPad(page, `ArrowUp*${rows.length} ArrowLeft*${rows[0].length}`);
    const steps = (by: number, back: string, on: string): string[] =>
      Array(Math.abs(by)).fill(by < 0 ? back : on);
    const cells = await solveLinkBoard(page);
    const script = cells.flatMap(([x, y], index) => {
      const [fromX, fromY] = cells[index - 1] ?? [0, 0];
      const across = steps(x - fromX, "ArrowLeft", "ArrowRight");
      // The first tile is picked, put back and picked again.
      return [...across, ...steps(y - fromY, "ArrowUp", "ArrowDown"), index ? "A" : "A B A"];
    });
    await pressPad(page, script.join(" "));
    await goOn(page);
  });

  await test.step("Ricochet, with the trigger held into the result", async () => {
    await startFirstLevel(page, "Ricochet");
    const radians = 58.75 * Math.PI / 180;
    await showFrames(page, [
      padHolding(""),
      padHolding("", [Math.cos(radians), -Math.sin(radians)]),
    ]);
    await page.getByText("58.75°").waitFor();
    await showFrames(page, [padHolding("A")]);
    await dialog(page, "Level complete").waitFor();
    await showFrames(page, [...Array(5).fill(padHolding("A")), padHolding("")]);
    await goOn(page);
  });

  await test.step("Blocks", async () => {
    await startFirstLevel(page, "Blocks");
    await pressPad(page, "ArrowLeft*4 ArrowUp LB A ArrowRight*4 Y");
    await confirm(page, link(dialog(page, "Level complete"), "Next level"));
  });

  await test.step("unplugging pauses the game and ends the polling", async () => {
    await confirm(page, button(page, "Start"));
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await plugPad(page, false);
    await dialog(page, "Paused").waitFor();
    assert.equal(await page.locator(".pad-list").count(), 0);
    const polls = (): Promise<string | null> => page.getAttribute("body", "data-polls");
    const before = await polls();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.equal(await polls(), before);
  });
});
