/** The editor's library, starting points, fields and dialogs. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import {
  button,
  card,
  chooseFromMenu,
  dialog,
  downloadedLevel,
  downloadFrom,
  dropFiles,
  editorSteps,
  fetchLevel,
  field,
  openShelf,
  postLevel,
  sampleLevel,
  saveLevel,
  setField,
  waitForCards,
  waitForStatus,
  waitForTitle,
  waitForVerdict,
} from "../../support/editor.ts";
import { readBoard } from "../../support/grids/grid.ts";
import { startServer } from "../../support/servers/server.ts";

const MARKUP = `<img src=x> "../=1"`;
const ELL =
  `<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80"><path d="M20 20h20v20h20v20H20z"/></svg>`;

async function assertFitsAndIsAccessible(page: Page): Promise<void> {
  await assertAccessible(page);
  const overflowing = await page.locator("html, .editor-bar, dialog").evaluateAll((boxes) =>
    boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className)
  );
  assert.deepEqual(overflowing, []);
}

Deno.test("the editor's frame", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const step = editorSteps(t, browser, server.url);
  const id = await postLevel(server.url, sampleLevel("Pond"));

  await step("renames, duplicates, deletes and restores", `#/level/${id}`, async (page) => {
    await waitForTitle(page, "Pond");
    const library = await openShelf(page, "Saved");
    await button(card(library, "Pond"), "Rename").click();
    await field(dialog(page, "Rename"), "Title").fill(MARKUP);
    await assertAccessible(page);
    await page.keyboard.press("Enter");
    await waitForCards(page, [MARKUP]);
    await waitForTitle(page, MARKUP);
    assert.equal((await downloadFrom(button(library, "Download"))).name, "img-src-x-1.json");
    await button(library, "Duplicate").click();
    await button(card(library, `${MARKUP} (copy)`), "Delete").click();
    await waitForCards(page, [MARKUP]);
    await openShelf(page, "Trash");
    await button(card(library, `${MARKUP} (copy)`), "Restore").click();
    await waitForCards(page, []);
    await openShelf(page, "Saved");
    await card(library, `${MARKUP} (copy)`).waitFor();
    await button(library, "Close").click();
    await setField(page, "Lives", "6");
    assert.equal(await saveLevel(page), id, "a rename does not make the open level stale");
  });

  await step("pages, searches and filters files put in by hand", "#/start", async (page) => {
    for (let number = 1; number <= 24; number++) {
      await Deno.writeTextFile(
        `${server.data}/hand-${number}.json`,
        JSON.stringify(sampleLevel(`Hand ${number}`)),
      );
    }
    await Deno.writeTextFile(`${server.data}/tower.json`, `{"game": "blocks", "title": "Tower"}`);
    await Deno.writeTextFile(`${server.data}/torn.json`, `{"game": "li`);
    const library = await openShelf(page, "Saved");
    await library.getByText("1 file in the data folder cannot be read").click();
    await library.getByText(/torn\.json: \w/).waitFor();
    assert.equal(await library.locator(".level-tile").count(), 20);
    await button(library, "Next").click();
    await page.waitForFunction(() => document.querySelectorAll("dialog .level-tile").length === 7);
    await library.getByRole("searchbox").fill("hand 17");
    await waitForCards(page, ["Hand 17"]);
    await library.getByRole("searchbox").fill("");
    await library.getByLabel("Game").selectOption("blocks");
    await waitForCards(page, ["Tower"]);
  });

  await step("remixes a shipped level", "#/start", async (page) => {
    await button(page, "Remix a level").click();
    const first = dialog(page, "Levels").locator("button.face").first();
    const title = await first.innerText();
    await first.click();
    await waitForTitle(page, `${title} (remix)`);
    const saved = await fetchLevel(server.url, await saveLevel(page));
    assert.ok(saved.solution && !saved.translations);
    await chooseFromMenu(page, "Remix this level");
    await waitForTitle(page, `${title} (remix) (remix)`);
  });

  await step("turns a picture or a character into a shape", "#/new/link", async (page) => {
    await waitForTitle(page, "Untitled");
    await dropFiles(page, { name: "ell.svg", type: "image/svg+xml", content: ELL });
    await field(page, "Longest side").fill("4");
    await button(page, "Create level").click();
    await waitForTitle(page, "ell");
    assert.deepEqual(await readBoard(page), ["??..", "??..", "????", "????"]);
    await button(page, "New").click();
    await button(page, "From a picture or character").click();
    await field(page, "Character or emoji").fill("T");
    await button(page, "Create level").click();
    await waitForTitle(page, "T");
    const board = await readBoard(page);
    assert.match(board[0], /^\.?\?{9,}\.?$/);
    assert.match(board.at(-3)!, /^\.{3,}\?{2,5}\.{3,}$/);
  });

  await step("undoes fields, and leaves keys to a field", "#/new/link/1", async (page) => {
    const before = await downloadedLevel(page);
    await field(page, "Author").pressSequentially("Bea?");
    await setField(page, "Description", "Mind the gap");
    await button(page, "Translations").click();
    await field(page.getByRole("group", { name: "Español" }), "Title").fill("Hueco");
    await page.keyboard.press("Escape");
    const { author, description, translations } = await downloadedLevel(page);
    assert.deepEqual([author, description, translations], ["Bea?", "Mind the gap", {
      es: { title: "Hueco" },
    }]);
    for (let count = 0; count < 3; count++) await page.keyboard.press("Control+z");
    await waitForStatus(page, "Not saved yet");
    assert.deepEqual(await downloadedLevel(page), before);
    await page.keyboard.press("Control+Shift+z");
    await page.keyboard.press("Control+y");
    assert.equal(await field(page, "Description").inputValue(), "Mind the gap");
    await button(page, "Menu").click();
    await page.getByLabel("Language").selectOption("es");
    await dialog(page, "Menú").waitFor();
  });

  await step("returns from a playtest by the browser's Back", "#/new/link/1", async (page) => {
    await setField(page, "Lives", "9");
    await page.keyboard.press("Control+Enter");
    await button(page, "Pause").waitFor();
    await page.goBack();
    assert.equal(await field(page, "Lives").inputValue(), "9");
    assert.ok(await button(page, "Undo").isEnabled());
  });

  for (const phone of [false, true]) {
    await step(`fits and passes axe on a ${phone ? "phone" : "desktop"}`, "", async (page) => {
      await button(page, "Heart").waitFor();
      await assertFitsAndIsAccessible(page);
      await button(page, "Heart").click();
      await waitForVerdict(page);
      await setField(page, "Time limit", "5");
      await button(page.locator(".problems"), /^Set the time limit/).waitFor();
      await assertFitsAndIsAccessible(page);
      const ways = [
        () => button(page, "Translations").click(),
        () => button(page, "Menu").click(),
        () => chooseFromMenu(page, "Keyboard shortcuts"),
        () => button(page, "New").click().then(() => button(page, "Blank").waitFor()),
        () =>
          button(page, "New").click().then(() =>
            button(page, "From a picture or character").click()
          ).then(() => field(page, "Longest side").waitFor()),
        () =>
          button(page, "Share").click().then(() => button(page, "Add to pack").click()).then(() =>
            field(page, "Share link").waitFor()
          ),
        ...["Saved", "Drafts", "Built-in", "Pack", "Trash"].map((shelf) => async () =>
          await (await openShelf(page, shelf)).locator(".level-grid, .empty-list").waitFor()
        ),
      ];
      for (const open of ways) {
        await open();
        await assertFitsAndIsAccessible(page);
        await page.keyboard.press("Escape");
      }
      await page.keyboard.press("?");
      await dialog(page, "Keyboard shortcuts").getByText("Brush").waitFor();
    }, { phone });
  }
});
