/** Saving: proofs, stale tabs, a server that is gone, and public mode. */
import assert from "node:assert/strict";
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
  levelFile,
  openShelf,
  pickFiles,
  postLevel,
  sampleLevel,
  saveLevel,
  setField,
  waitForCards,
  waitForStatus,
  waitForTitle,
  waitForVerdict,
} from "../../support/editor.ts";
import { dragCells } from "../../support/grids/grid.ts";
import { startServer } from "../../support/servers/server.ts";

/** A proof that no solver would give, so that it can be told from one found afresh. */
const SLOW_PROOF = {
  format: 1,
  seed: 5,
  moves: [{ t: 41_000, do: "match", a: [0, 0], b: [0, 1] }, {
    t: 42_000,
    do: "match",
    a: [1, 0],
    b: [1, 1],
  }],
};

Deno.test("the editor saves", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  browser.expectErrors(/status of 412/);
  const step = editorSteps(t, browser, server.url);
  const post = (title: string, fields?: object): Promise<string> =>
    postLevel(server.url, sampleLevel(title, fields));

  await step("an unfinished level, off the players' list", "#/new/link", async (page) => {
    await dragCells(page, [[0, 0], [2, 0]]);
    await field(page, "Title").fill("Three tiles");
    await page.keyboard.press("Control+s");
    await page.keyboard.press("Control+s");
    await waitForStatus(page, "Saved · hidden from players");
    const forPlayers = await fetch(`${server.url}/api/levels?unfinished=false`);
    assert.deepEqual((await forPlayers.json()).levels, []);
    const library = await openShelf(page, "Saved");
    await waitForCards(page, ["Three tiles"]);
    await card(library, "Three tiles").getByText("Unfinished").waitFor();
  });

  await step("and warns of what is amiss in a file", "#/start", async (page) => {
    await button(page, "Blank").waitFor();
    await dropFiles(page, levelFile("Amiss", { solution: SLOW_PROOF, timeLimit: 30, livs: 2 }));
    await page.locator(".problems").getByText(/stored solution is no proof/).waitFor();
    await page.locator(".problems").getByText(/livs/).waitFor();
    assert.equal((await fetchLevel(server.url, await saveLevel(page))).livs, 2);
  });

  const gap = await postLevel(server.url, {
    game: "blocks",
    board: ["###....###"],
    pieces: "I",
    goal: "clear",
  });
  const solverHeld = Promise.withResolvers<void>();
  await step(
    "a playtest's proof, without waiting for the solver",
    `#/level/${gap}`,
    async (page) => {
      await button(page, "Stop").click();
      await waitForVerdict(page, "Solver stopped");
      await button(page, "Run again").click();
      await waitForVerdict(page, "Solving…");
      await setField(page, "Lives", "5");
      const before = await downloadedLevel(page);
      assert.equal(before.solution, undefined);
      await button(page, "Playtest").click();
      await button(page, "Pause").waitFor();
      await page.keyboard.press("Space");
      await button(dialog(page, "Level complete"), "Back to editor").click();
      await saveLevel(page);
      const { solution, ...after } = await fetchLevel(server.url, gap);
      assert.deepEqual(after, before, "winning leaves the level as it was");
      assert.deepEqual((solution as typeof SLOW_PROOF).moves.map((move) => move.do), ["hard"]);
      solverHeld.resolve();
      await waitForVerdict(page);
      await button(page, "Undo").click();
      assert.equal(await field(page, "Lives").inputValue(), "3");
      assert.ok(await button(page, "Undo").isDisabled(), "winning adds no step to the history");
    },
    {
      async prepare(page) {
        const html = await (await fetch(`${server.url}/editor/`)).text();
        const worker = html.match(/"worker":"([^"]+)"/)![1];
        await page.route(
          `**/${worker}`,
          (route) => solverHeld.promise.then(() => route.continue()),
        );
      },
    },
  );

  const contested = await post("Contested");
  await step("both versions when a tab is stale", `#/level/${contested}`, async (page) => {
    await setField(page, "Lives", "8");
    const other = await browser.open(`${server.url}/editor/#/level/${contested}`);
    await setField(other, "Lives", "9");
    await saveLevel(other);
    await other.context().close();
    await button(page, "Save").click();
    await dialog(page, "This level has changed elsewhere").waitFor();
    await assertAccessible(page);
    await button(page, "Keep both").click();
    await waitForStatus(page, "Saved");
    const copy = await fetchLevel(server.url, page.url().split("#/level/")[1]);
    assert.deepEqual([copy.title, copy.lives], ["Contested (copy)", 8]);
    assert.equal((await fetchLevel(server.url, contested)).lives, 9);
  });

  await step("and restores an earlier version", `#/level/${await post("First")}`, async (page) => {
    await setField(page, "Title", "Second");
    const id = await saveLevel(page);
    await chooseFromMenu(page, "Earlier versions");
    await waitForCards(page, ["Second", "First"]);
    await assertAccessible(page);
    await button(card(dialog(page, "Earlier versions"), "First"), "Restore").click();
    await saveLevel(page);
    assert.equal((await fetchLevel(server.url, id)).title, "First");
    await page.getByRole("link", { name: "Play in the game" }).click();
    await button(page, "Start").waitFor();
  });

  browser.expectErrors(/ERR_CONNECTION_REFUSED/);
  await step(
    "or offers a download when the server dies in a save",
    "#/new/link/1",
    async (page) => {
      await setField(page, "Title", "Acknowledged");
      const id = await saveLevel(page);
      await page.route(
        "**/api/levels/*",
        (route) => server.stop("SIGKILL").then(() => route.continue()),
        { times: 1 },
      );
      await setField(page, "Title", "Stranded");
      await button(page, "Save").click();
      const alert = page.getByRole("alert").filter({ hasText: /not saved\. \w/ });
      assert.equal(
        JSON.parse((await downloadFrom(button(alert, "Download"))).text).title,
        "Stranded",
      );
      await using again = await startServer({
        data: server.data,
        args: ["--port", new URL(server.url).port],
      });
      assert.equal((await fetchLevel(again.url, id)).title, "Acknowledged");
      await button(alert, "Try again").click();
      await waitForStatus(page, "Saved");
      assert.equal((await fetchLevel(again.url, id)).title, "Stranded");
    },
  );
});

Deno.test("on a public server, keys and the admin token edit, and everyone else remixes", async () => {
  await using server = await startServer({
    args: ["--public"],
    env: { LINKSHOT_ADMIN_TOKEN: "a-token-for-this-test" },
  });
  await using browser = await launchBrowser();
  const owner = await browser.open(`${server.url}/editor/#/new/link/1`);
  await setField(owner, "Title", "Original");
  const id = await saveLevel(owner);
  const keys = await downloadFrom(button(owner, "Keep a copy"));
  await button(owner, "Keep a copy").waitFor({ state: "detached" });
  await chooseFromMenu(owner, "Edit keys");
  await assertAccessible(owner);
  assert.equal((await downloadFrom(button(owner, "Export keys"))).text, keys.text);

  const guest = await browser.open(`${server.url}/editor/#/level/${id}`);
  await waitForTitle(guest, "Original (remix)");
  assert.notEqual(await saveLevel(guest), id);
  await guest.goto(`${server.url}/editor/#/level/${id}`);
  await waitForStatus(guest, "Not saved yet");
  await setField(guest, "Lives", "9");
  await chooseFromMenu(guest, "Edit keys");
  await pickFiles(guest, () => button(guest, "Import keys").click(), keys);
  await guest.getByText("This browser holds 2 keys.").waitFor();
  await waitForTitle(guest, "Original");
  await button(guest, "Close").click();
  assert.equal(await saveLevel(guest), id);

  await button(owner, "Close").click();
  const remix = card(await openShelf(owner, "Saved"), "Original (remix)");
  await remix.getByText("Opens as a remix").waitFor();
  assert.equal(await button(remix, "Delete").count(), 0);
  await button(owner, "Close").click();
  await chooseFromMenu(owner, "Edit keys");
  await owner.getByLabel("Admin token").fill("a-wrong-token");
  await owner.keyboard.press("Enter");
  await owner.getByText(/did not accept that token/).waitFor();
  await owner.getByLabel("Admin token").fill("a-token-for-this-test");
  await button(owner, "Close").click();
  await owner.getByText(/accepted the token/).waitFor();
  await openShelf(owner, "Saved");
  await button(remix, "Delete").click();
  await waitForCards(owner, ["Original"]);

  await owner.evaluate(() =>
    localStorage.setItem("linkshot.adminToken", `{"version": 1, "value": "last-year's"}`)
  );
  await owner.reload();
  await owner.getByRole("alert").getByText(/no longer accepts/).waitFor();
});
