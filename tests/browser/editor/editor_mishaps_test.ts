/** The editor under refused values, double clicks, lost answers and reloads. */
import assert from "node:assert/strict";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import {
  button,
  card,
  dialog,
  downloadFrom,
  editorSteps,
  field,
  openShelf,
  postLevel,
  sampleLevel,
  setField,
  waitForCards,
  waitForStatus,
  waitForTitle,
} from "../../support/editor.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("the editor in mishaps", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  browser.expectErrors(/ERR_FAILED|status of 404/);
  const step = editorSteps(t, browser, server.url);
  const storedTitles = async (q: string): Promise<string[]> =>
    (await (await fetch(`${server.url}/api/levels?q=${q}`)).json()).levels.map((it) => it.title);

  await step("a refused value stops Save, Playtest and Share", "#/new/link/1", async (page) => {
    await setField(page, "Title", "Refused");
    for (const [name, text] of [["Lives", "100"], ["Title", " "]]) {
      for (const command of ["Save", "Playtest", "Share"]) {
        await field(page, name).fill(text);
        await button(page, command).click();
        await page.locator(".toast", { hasText: new RegExp(`^Nothing was \\w+\\. ${name}`) })
          .getByRole("button").click();
        assert.equal(await page.locator("dialog").count(), 0);
      }
    }
    await waitForTitle(page, "Refused");
    assert.deepEqual(await storedTitles("Refused"), []);
    assert.equal(await page.evaluate("asked"), 1, "it asks once to keep its storage");
  }, {
    prepare: (page) =>
      page.addInitScript("asked = 0; navigator.storage.persist = async () => ++asked"),
  });

  await step("a lost answer, a reload and Try again", "#/new/link/1", async (page) => {
    await setField(page, "Title", "Lost");
    const sent = Promise.withResolvers<void>();
    const lost = Promise.withResolvers<void>();
    await page.route("**/api/levels", async (route) => {
      await route.fetch();
      sent.resolve();
      await lost.promise;
      await route.abort();
    });
    await button(page, "Save").click();
    await sent.promise;
    await button(page, "New").click();
    await button(page, "Blank").click();
    await waitForTitle(page, "Untitled");
    lost.resolve();
    await button(page.locator(".toast", { hasText: "“Lost” was not saved" }), "Go back to it")
      .click();
    await waitForTitle(page, "Lost");
    await page.unrouteAll();
    await setField(page, "Title", "Lost and found");
    await page.reload();
    await button(page, "Try again").click();
    await waitForStatus(page, "Saved");
    assert.deepEqual(await storedTitles("Lost"), ["Lost and found"]);
  });

  await postLevel(server.url, sampleLevel("Knot", { board: ["AB", "BA"], lives: 1 }));
  const id = await postLevel(server.url, sampleLevel("Pond"));
  await step("double clicks act once, and all comes back", `#/level/${id}`, async (page) => {
    await setField(page, "Lives", "7");
    const library = await openShelf(page, "Saved");
    await button(card(library, "Pond"), "Add to pack").dblclick();
    await button(card(library, "Pond"), "Delete").dblclick({ delay: 100 });
    await waitForCards(page, ["Knot", "Lost and found"]);
    await openShelf(page, "Pack");
    await waitForCards(page, ["Pond"]);
    await button(library, "Remove from pack").click();
    await openShelf(page, "Drafts");
    await button(library, "Discard").dblclick();
    await waitForTitle(page, "Untitled");
    await page.reload();
    await openShelf(page, "Trash");
    await waitForCards(page, ["Pond", "Pond", "Pond"]);
    await assertAccessible(page);
    for (const mark of ["From the pack", "Draft"]) {
      await button(card(library, mark), "Restore").click();
    }
    await waitForCards(page, ["Pond"]);
    await button(await openShelf(page, "Drafts"), "Pond").click();
    await waitForTitle(page, "Pond");
    await button(page, "Save").click();
    await button(page, "Restore and save").click();
    await waitForStatus(page, "Saved");
    assert.deepEqual(await storedTitles("Pond"), ["Pond"]);
    await openShelf(page, "Pack");
    await waitForCards(page, ["Pond"]);
  });

  await postLevel(server.url, sampleLevel("Odd", { board: ["AB", "AB", "C."] }));
  await step("a pack warns of a broken level, and takes its fix", "#/start", async (page) => {
    const library = await openShelf(page, "Saved");
    await button(card(library, "Odd"), "Add to pack").click();
    await openShelf(page, "Pack");
    await button(library, "Export pack").click();
    const warning = dialog(page, "Export pack");
    await warning.getByText("1 level cannot be finished").waitFor();
    await assertAccessible(page);
    await button(warning, "Open").click();
    await page.locator(".problems .error > .button").first().click();
    await openShelf(page, "Pack");
    const { levels } = JSON.parse((await downloadFrom(button(library, "Export pack"))).text);
    assert.ok(levels.length === 1 && levels[0].solution);
  });

  const well = await postLevel(server.url, {
    game: "blocks",
    board: ["########.."],
    pieces: "OO",
    lines: 1,
  });
  await step("a reload in a playtest keeps the game", `#/level/${well}`, async (page) => {
    await button(page, "Playtest").click();
    await button(page, "Pause").waitFor();
    for (let count = 0; count < 4; count++) await page.keyboard.press("ArrowRight");
    await page.reload();
    await button(page, /^Resume/).click();
    await page.keyboard.press("Space");
    await button(dialog(page, "Level complete"), "Back to editor").click();
    await button(page, "Playtest").waitFor();
    await page.reload();
    await button(page, "Playtest").waitFor();
  });
});
