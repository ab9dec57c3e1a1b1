import assert from "node:assert/strict";
import { assertRefused, bearer, call, titles } from "../../support/servers/api.ts";
import { launchBrowser } from "../../support/browser.ts";
import { button, saveLevel, setField, waitForVerdict } from "../../support/editor.ts";
import { dragCells } from "../../support/grids/grid.ts";
import { enterScore, link, shownScore, winLinkLevel } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("on a public server two people play each other's levels, and cannot change them", async () => {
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
  const pairs = [people, people.toReversed()];

  for (const [me, other] of pairs) {
    await me.page.goto(server.url);
    await link(me.page, other.title).click();
    await winLinkLevel(me.page);
    me.score = await shownScore(me.page);
    await enterScore(me.page, me.name);
    assert.equal(await button(me.page, "Remove").count(), 0);
  }

  for (const [me, other] of pairs) {
    await me.page.goto(`${server.url}/#/play/${me.id}`);
    await link(me.page, "Scores").click();
    const row = me.page.getByRole("row").filter({ hasText: other.name });
    await row.getByText(other.score, { exact: true }).waitFor();
    await link(row, "Watch").click();
    await me.page.locator(".score output").getByText(other.score, { exact: true }).waitFor();

    await me.page.goto(`${server.url}/editor/#/level/${other.id}`);
    await waitForVerdict(me.page);
    await setField(me.page, "Title", `${me.name}'s remix`);
    assert.notEqual(await saveLevel(me.page), other.id);
    const myKey = await me.page.evaluate(
      (id) => JSON.parse(localStorage["linkshot.editKeys"]).value[id],
      me.id,
    );
    assertRefused(
      await call(server, `DELETE /api/levels/${other.id}`, undefined, bearer(myKey)),
      403,
      "forbidden",
    );
  }
  assert.deepEqual((await titles(server)).sort(), [
    "Ana's remix",
    "Ana's row",
    "李雷's remix",
    "李雷's row",
  ]);

  const [{ page, id }] = people;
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
