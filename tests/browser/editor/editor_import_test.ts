/** The files that people have, opened through the editor. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import {
  button,
  dialog,
  downloadedLevel,
  downloadFrom,
  dropFiles,
  editorSteps,
  levelFile,
  openShelf,
  pasteText,
  pickFiles,
  sampleLevel,
  waitForCards,
  waitForTitle,
  waitForVerdict,
} from "../../support/editor.ts";
import { readBoard } from "../../support/grids/grid.ts";
import { startServer } from "../../support/servers/server.ts";

const NOTEPAD = Buffer.from(
  `\ufeff{\r\n"game": "link",\r\n"title": "记事本",\r\n"board": ["AB", "AB",],\r\n}\r\n`,
  "utf16le",
);

const TILED_ROOM = JSON.stringify({
  type: "map",
  orientation: "orthogonal",
  width: 20,
  height: 10,
  tilewidth: 10,
  tileheight: 10,
  layers: [{
    type: "objectgroup",
    name: "things",
    objects: [
      { type: "hero", x: 16, y: 82, width: 8, height: 18 },
      { type: "bandit", x: 156, y: 82, width: 8, height: 18 },
      { type: "wall", x: 80, y: 20, width: 40, height: 10, rotation: 30 },
      { type: "cactus", x: 50, y: 90, width: 10, height: 10 },
    ],
  }],
});

/** Three tiles on the bottom layer, and one on the layer above. */
const LAYOUT = "kmahjongg-layout-v1.1\nw6\nh2\nd2\n121212\n434343\n..12..\n..43..\n";

async function assertPlayable(page: Page): Promise<void> {
  await waitForVerdict(page);
  await button(page, "Playtest").click();
  await button(page, "Pause").waitFor();
}

Deno.test("the editor opens", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const steps = editorSteps(t, browser, server.url);
  const step = (name: string, test: (page: Page) => Promise<void>): Promise<boolean> =>
    steps(name, "#/new/link", (page) => waitForTitle(page, "Untitled").then(() => test(page)));

  await step("a level from Notepad, in UTF-16 with trailing commas", async (page) => {
    await pickFiles(page, () => page.keyboard.press("Control+o"), {
      name: "a.txt",
      content: NOTEPAD,
    });
    await waitForTitle(page, "记事本");
    await assertPlayable(page);
  });

  await step("cells from a spreadsheet, with a value reassigned", async (page) => {
    await pasteText(page, "cat\tdog\trock\r\ncat\tdog\t\r\n");
    await dialog(page, "Import preview").getByLabel("“rock” × 1").selectOption("Wall");
    await assertAccessible(page);
    await button(page, "Import").click();
    await dialog(page, "Import preview").waitFor({ state: "detached" });
    assert.deepEqual(await readBoard(page), ["AB#", "AB."]);
    await assertPlayable(page);
  });

  await step("a Tiled room with a rotated wall", async (page) => {
    await dropFiles(page, { name: "room.tmj", content: TILED_ROOM });
    await dialog(page, "Import preview").getByText(/cactus/).waitFor();
    await button(page, "Import").click();
    await waitForTitle(page, "room");
    const objects = (await downloadedLevel(page)).objects as { type: string; angle: number }[];
    assert.equal(objects.find(({ type }) => type === "wall")?.angle, -30);
    await assertPlayable(page);
  });

  await step("a mahjong layout, whose odd count is one click to fix", async (page) => {
    await dropFiles(page, { name: "row.layout", content: LAYOUT });
    await dialog(page, "Import preview").getByRole("heading", { name: "Left out" }).waitFor();
    await button(page, "Import").click();
    await button(page.locator(".problems"), "Remove the tile").click();
    await assertPlayable(page);
  });

  await step("what it exported as CSV, and exports a picture", async (page) => {
    const board = ["A?#.", ".?#A"];
    await dropFiles(page, levelFile("Round trip", { board }));
    await waitForTitle(page, "Round trip");
    await button(page, "Share").click();
    const { content } = await downloadFrom(button(page, "Picture (PNG)"));
    assert.equal(Buffer.from(content).toString("latin1", 1, 4), "PNG");
    await dropFiles(page, await downloadFrom(button(page, "CSV")));
    await button(page, "Import").click();
    await waitForTitle(page, "round-trip");
    assert.deepEqual(await readBoard(page), board);
  });

  await step("many files at once, and lists those it cannot", async (page) => {
    const pack = JSON.stringify({
      title: "Pair",
      levels: [sampleLevel("Two"), sampleLevel("Three")],
    });
    await dropFiles(page, levelFile("One"), levelFile("Immortal", { lives: 500 }), {
      name: "pair.json",
      content: pack,
    }, { name: "empty.json", content: "" });
    await waitForCards(page, ["One", "Two", "Three"]);
    await page.getByText(/^Immortal\.json: .*lives.*500/).waitFor();
    await page.getByText(/^empty\.json: \w/).waitFor();
    await assertAccessible(page);
    await button(page, "Save 3 levels").click();
    await button(page, "Saved 3 of 3").waitFor();
    await button(page, "Close").click();
    await openShelf(page, "Saved");
    await waitForCards(page, ["Three", "Two", "One"]);
    await openShelf(page, "Drafts");
    await waitForCards(page, []);
  });

  await step(
    "a pack, and saves each level once through a lost answer and a reload",
    async (page) => {
      browser.expectErrors(/ERR_FAILED/);
      await page.route("**/api/levels", async (route) => {
        if (route.request().method() === "POST") await route.fetch();
        await route.abort();
      });
      const levels = [sampleLevel("Lost"), sampleLevel("Later")];
      await dropFiles(page, { name: "two.json", content: JSON.stringify({ levels }) });
      await button(page, "Save 2 levels").dblclick();
      await page.getByRole("dialog").getByText(/did not answer/).waitFor();
      await page.unrouteAll();
      await page.reload();
      await button(page, "Playtest").waitFor();
      await dropFiles(page, { name: "two.json", content: JSON.stringify({ levels }) });
      await button(page, "Save 2 levels").click();
      await button(page, "Saved 2 of 2").waitFor();
      const listing = await (await fetch(`${server.url}/api/levels`)).text();
      assert.deepEqual(listing.match(/"(Lost|Later)"/g)?.sort(), ['"Later"', '"Lost"']);
    },
  );

  await step("nothing from a malformed file, and names the field", async (page) => {
    await dropFiles(page, levelFile("Sideways", { gravity: "sideways" }));
    await page.getByText(/^Sideways\.json was not opened\..*gravity/).waitFor();
    assert.match(page.url(), /#\/new\/link$/);
  });
});
