import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { launchBrowser } from "../../support/browser.ts";
import { button, dialog, saveLevel, setField, waitForVerdict } from "../../support/editor.ts";
import { choose, dragCells, setBoardSize } from "../../support/grids/grid.ts";
import { clearLinkBoard, readLinkBoard } from "../../support/grids/link.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("a level that is drawn and saved plays after a restart", async (test) => {
  await using first = await startServer();
  await using browser = await launchBrowser();

  const editor = await browser.open(`${first.url}/editor/#/new/link`);
  await setBoardSize(editor, 6, 3);
  await dragCells(editor, [[0, 0], [5, 0], [5, 2], [0, 2]]);
  await dragCells(editor, [[5, 1]], "right");
  await choose(editor, "Wall");
  await dragCells(editor, [[2, 1], [3, 1]]);
  await setField(editor, "Title", "Two shelves");
  await setField(editor, "Time limit", "9:30");
  await setField(editor, "Lives", "5");
  await waitForVerdict(editor);
  await saveLevel(editor);

  await editor.goto(`${first.url}/editor/#/new/link/1`);
  await editor.locator(".readout", { hasText: "80 tiles" }).waitFor();
  await setField(editor, "Title", "No time");
  await setField(editor, "Time limit", "2");
  await saveLevel(editor);
  await editor.close();

  await first.stop();
  await using second = await startServer({ data: first.data });

  async function start(title: string, ...facts: string[]): Promise<Page> {
    const page = await browser.open(second.url);
    await page.getByRole("link", { name: title }).click();
    for (const fact of facts) await dialog(page, title).getByText(fact).waitFor();
    await button(page, "Start").click();
    return page;
  }

  await test.step("with its own layout, time and lives, and is cleared by clicks", async () => {
    const page = await start("Two shelves", "9:30", "5 lives");
    const { rows } = await readLinkBoard(page);
    const layout = rows.map((row) => row.replace(/[A-Za-z]/g, "?"));
    assert.deepEqual(layout, ["??????", "..##..", "??????"]);
    await clearLinkBoard(page);
    await dialog(page, "Level complete").getByText("Lives +250").waitFor();
    await page.close();
  });

  await test.step("and another is lost on time", async () => {
    const page = await start("No time", "0:02");
    await dialog(page, "Game over").getByText("Time ran out.").waitFor();
    await page.close();
  });
});
