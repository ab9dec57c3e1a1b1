import assert from "node:assert/strict";
import { NAME_LENGTH, TABLE_SIZE } from "../../../game/library/library.ts";
import { call, pairsLevel, winOf } from "../../support/servers/api.ts";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { button, postLevel } from "../../support/editor.ts";
import { clearLinkBoard } from "../../support/grids/link.ts";
import { link, startGame } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("score tables", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const level = pairsLevel();
  const id = await postLevel(server.url, level);
  const table = `/api/levels/${id}/scores`;
  for (let number = 1; number <= TABLE_SIZE + 2; number++) {
    await call(server, `POST ${table}`, { name: `Player ${number}`, replay: winOf(level, 0) });
  }
  const names = async () =>
    (await call(server, `GET ${table}?limit=200`)).json.scores.map(({ name }) => name);
  const page = await browser.open(`${server.url}/#/play/${id}`);
  const name = "N".repeat(NAME_LENGTH);

  await t.step("a score whose answer is lost is listed once, and its row is shown", async () => {
    browser.expectErrors(/ERR_FAILED/);
    await page.route(`**${table}`, async (route) => {
      await route.fetch();
      await route.abort();
    }, { times: 1 });
    await startGame(page);
    await clearLinkBoard(page);
    await page.getByRole("textbox", { name: "Your name" }).fill(`${name}…`);
    await button(page, "Add score").dblclick();
    await page.getByText("You are number 103.").waitFor();
    assert.deepEqual((await names()).slice(-2), ["Player 102", name]);
    await page.reload();
    await link(page, "Scores").click();
    const row = page.getByRole("row").filter({ hasText: name });
    assert.equal(await row.getByRole("cell").first().innerText(), "103");
    await page.waitForFunction(() => scrollY > 0);
  });

  await t.step("the owner's Remove acts once, and can be undone", async () => {
    await button(page, "Remove").first().dblclick();
    await button(page, "Undo").waitFor();
    assert.deepEqual((await names()).slice(0, 2), ["Player 2", "Player 3"]);
    await button(page, "Undo").press("Enter");
    await button(page, "Undo").waitFor({ state: "detached" });
    assert.deepEqual((await names()).slice(0, 2), ["Player 1", "Player 2"]);

    await button(page, "Remove").first().click();
    await button(page, "Undo").waitFor();
    await page.reload();
    await button(page, "Undo").click();
    await button(page, "Undo").waitFor({ state: "detached" });
    assert.deepEqual((await names()).slice(0, 2), ["Player 1", "Player 2"]);
  });

  await t.step("a public server's refusal of a stored admin token is shown", async () => {
    await using club = await startServer({
      args: ["--public"],
      env: { LINKSHOT_ADMIN_TOKEN: "a-token-for-this-test" },
    });
    const id = await postLevel(club.url, level);
    await call(club, `POST /api/levels/${id}/scores`, { name: "Ana", replay: winOf(level) });
    const stale = JSON.stringify({ version: 1, value: "last-term's-token" });
    const localStorage = [{ name: "linkshot.adminToken", value: stale }];
    const page = await browser.open(`${club.url}/#/scores/${id}`, {
      storageState: { cookies: [], origins: [{ origin: club.url, localStorage }] },
    });
    await page.getByRole("alert").getByText(/does not accept the admin token/).waitFor();
    assert.equal(await button(page, "Remove").count(), 0);
    await assertAccessible(page);
    await page.close();
  });
});
