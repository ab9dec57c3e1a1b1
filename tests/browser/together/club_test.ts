import assert from "node:assert/strict";
import { assertRefused, bearer, call, titles } from "../../support/servers/api.ts";
import { launchBrowser } from "../../support/browser.ts";
import { button, saveLevel, setField, waitForVerdict } from "../../support/editor.ts";
import { dragCells } from "../../support/grids/grid.ts";
import { enterScore, link, shownScore, winLinkLevel } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("on a public server people play and remix the levels of others, and cannot change them", async () => {
  await using server = await startServer({
    args: ["--public"],
    env: { LINKSHOT_ADMIN_TOKEN: "a-token-for-this-test" },
  });
  await using browser = await launchBrowser();
  const people = [];
  for (const [row, name] of ["Ana", "李雷"].entries()) {
    const page = await browser.open(`${server.url}/editor/#/new/link`);
    const title = `${name}'s row`;
    await setField(page, "Title", title);
    await dragCells(page, [[0, row], [5, row]]);
    await waitForVerdict(page);
    people.push({ name, page, title, id: await saveLevel(page) });
  }
  const [author, player] = people;

  await player.page.goto(server.url);
  await link(player.page, author.title).click();
  await winLinkLevel(player.page);
  const score = await shownScore(player.page);
  await enterScore(player.page, player.name);
  assert.equal(await button(player.page, "Remove").count(), 0);

  const { page, id } = author;
  await page.goto(`${server.url}/#/play/${id}`);
  await link(page, "Scores").click();
  const row = page.getByRole("row").filter({ hasText: player.name });
  await row.getByText(score, { exact: true }).waitFor();
  await link(row, "Watch").click();
  await page.locator(".score output").getByText(score, { exact: true }).waitFor();

  await page.goto(`${server.url}/editor/#/level/${player.id}`);
  await waitForVerdict(page);
  await setField(page, "Title", "Ana's remix");
  assert.notEqual(await saveLevel(page), player.id);
  const ownKey = await page.evaluate(
    (id) => JSON.parse(localStorage["linkshot.editKeys"]).value[id],
    id,
  );
  assertRefused(
    await call(server, `DELETE /api/levels/${player.id}`, undefined, bearer(ownKey)),
    403,
    "forbidden",
  );
  assert.deepEqual((await titles(server)).sort(), ["Ana's remix", "Ana's row", "李雷's row"]);

  await page.evaluate(() =>
    localStorage["linkshot.adminToken"] = JSON.stringify({
      version: 1,
      value: "a-token-for-this-test",
    })
  );
  await page.goto(`${server.url}/#/scores/${id}`);
  await button(page, "Remove").click();
  await page.getByText(/^No scores yet/).waitFor();
});
