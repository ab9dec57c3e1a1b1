/** What release 1 stored, on its server and in a browser, as `freeze_visits.ts` left it. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { bearer, call, titles } from "../support/servers/api.ts";
import { launchBrowser } from "../support/browser.ts";
import { builtBy } from "../support/servers/builds.ts";
import {
  button,
  card,
  dialog,
  field,
  openShelf,
  saveLevel,
  waitForCards,
  waitForTitle,
} from "../support/editor.ts";
import { tempFolder } from "../support/folders.ts";
import { readLinkBoard } from "../support/grids/link.ts";
import { link, shownClock, shownScore } from "../support/player.ts";
import { ROOT, startServer } from "../support/servers/server.ts";
import { hostStatically } from "../support/servers/static_host.ts";

const FROZEN = `${ROOT}tests/fixtures/release_1`;
const visitTo = (place) => JSON.parse(readFileSync(`${FROZEN}/visit_to_${place}.json`, "utf8"));

async function startOnFrozenData(folder) {
  await cp(`${FROZEN}/data`, folder.path, { recursive: true });
  return await startServer({ data: folder.path, args: ["--public"] });
}

Deno.test("release 1: a data folder keeps its levels, revisions, trash, keys and scores", async () => {
  await using folder = await tempFolder();
  await using server = await startOnFrozenData(folder);
  const { seen: { id, bests }, stored } = visitTo("server");
  const keys = stored.localStorage.find(({ name }) => name === "linkshot.editKeys");
  const editKeys = JSON.parse(keys.value).value;
  const get = async (path) =>
    (await call(server, `GET /api/levels/${path}`, undefined, bearer(editKeys[id]))).json;

  assert.deepEqual(await titles(server), ["Mine"]);
  assert.equal((await get(`${id}/revisions/1`)).title, "First try");
  for (const level of [id, "link.first-pairs"]) {
    const { scores } = await get(`${level}/scores`);
    assert.deepEqual(scores.map(({ name, score }) => `${name} ${score}`), [
      `Ana ${bests[`#/play/${level}`]}`,
    ]);
    assert.equal((await get(`${level}/scores/${scores[0].id}/replay`)).moves[0].do, "match");
  }
  const [binned] = (await call(server, "POST /api/trash/search", { editKeys })).json.levels;
  const restore = async (key) =>
    (await call(server, `POST /api/levels/${binned.id}/restore`, undefined, bearer(key))).status;
  assert.deepEqual([await restore(editKeys[id]), await restore(editKeys[binned.id])], [403, 204]);
  assert.deepEqual((await titles(server)).sort(), ["Binned", "Mine"]);
});

Deno.test("release 1: a browser keeps all that it stored for a server", async (t) => {
  await using folder = await tempFolder();
  await using server = await startOnFrozenData(folder);
  await revisit(t, `${server.url}/`, visitTo("server"));
});

Deno.test("release 1: a browser keeps all that it stored for a static site", async (t) => {
  await using host = hostStatically(await builtBy("build"));
  await revisit(t, host.url, visitTo("static_site"));
});

async function revisit(t, site, { seen: { id, bests, paused }, stored }) {
  await using browser = await launchBrowser();
  const page = await browser.open("about:blank", {
    storageState: { cookies: [], origins: [{ origin: new URL(site).origin, ...stored }] },
    serviceWorkers: "block",
  });
  const visit = (route) => page.goto(site + route);

  await t.step("stars, bests and an opened pack", async () => {
    await visit("#/games/link");
    for (const title of ["First Pairs", "Mine"]) {
      await page.getByRole("listitem").filter({ has: link(page, title) })
        .getByRole("img", { name: "3 of 3 stars" }).waitFor();
    }
    await link(page, "From a friend").click();
    await link(page, "Yard").waitFor();
    for (const [route, score] of Object.entries(bests)) {
      await visit(route);
      await page.getByRole("dialog").getByText(new RegExp(`^Best\\D+${score}$`)).waitFor();
    }
  });

  await t.step("a score table", async () => {
    await visit(`#/scores/${id}`);
    await page.getByRole("row").filter({ hasText: "Ana" })
      .getByText(bests[`#/play/${id}`], { exact: true }).waitFor();
  });

  await t.step("a paused game of each game, and the settings", async () => {
    for (const [game, { score, clock, rows, bullets }] of Object.entries(paused)) {
      await visit(`#/games/${game}`);
      await page.getByRole("heading", { name: new RegExp(`^${game}$`, "i") }).waitFor();
      await link(page, /^Continue/).click();
      await dialog(page, "Paused").waitFor();
      assert.deepEqual([await shownScore(page), await shownClock(page)], [score, clock], game);
      if (bullets) assert.equal(await page.locator(".bullets").getAttribute("aria-label"), bullets);
      if (!rows) continue;
      await button(page, "Resume").click();
      assert.deepEqual((await readLinkBoard(page)).rows, rows);
    }
    await button(dialog(page, "Paused"), "Settings").click();
    await button(page, "Left: J").waitFor();
    assert.equal(await field(page, "Key repeat: delay").inputValue(), "123");
    assert.equal(await page.getByRole("switch", { name: "Music" }).isChecked(), false);
    assert.equal(await page.getByLabel("Tune").evaluate((list) => list.selectedIndex), 1);
  });

  await t.step("drafts, the gathered pack, the trash, and the right to save", async () => {
    await visit("editor/");
    await waitForTitle(page, "Sketch");
    assert.equal(await field(page, "Lives").inputValue(), "7");
    await page.getByText(/^The key "theme" is unknown/).waitFor();
    await openShelf(page, "Pack");
    await waitForCards(page, ["Mine"]);
    await openShelf(page, "Trash");
    await waitForCards(page, ["Binned"]);
    await card(await openShelf(page, "Drafts"), "Mine").locator(".face").click();
    await waitForTitle(page, "Mine");
    assert.equal(await field(page, "Author").inputValue(), "Unsaved author");
    assert.equal(await saveLevel(page), id);
  });
}
