/** What the player keeps across reloads, Back, edits and midnight. */
import assert from "node:assert/strict";
import played from "../../fixtures/player/played_1.json" with { type: "json" };
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { button, dialog, dropFiles, pickFiles } from "../../support/editor.ts";
import { clickLinkCells, readLinkBoard } from "../../support/grids/link.ts";
import {
  cardOf,
  link,
  shownClock,
  shownScore,
  startGame,
  winLinkLevel,
} from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

const FIRST_PAIR = [[0, 0], [1, 0]];
const withClock = (time?: string) => ({
  timezoneId: "UTC",
  prepare: (page) => page.clock.install({ time }),
});

Deno.test("the player keeps what is current, and nothing stale", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const step = (name, route, test, options?) =>
    t.step(name, async () => {
      const page = await browser.open(`${server.url}/${route}`, options);
      await using _profile = page.context();
      await test(page);
    });
  const save = (id, level) =>
    Deno.writeTextFile(`${server.data}/${id}.json`, JSON.stringify(level));
  const stars = (within, count) => within.getByRole("img", { name: `${count} of 3 stars` });
  const storedAs = (records) => {
    const localStorage = Object.entries(records).map(([name, value]) => ({ name, value }));
    return { storageState: { cookies: [], origins: [{ origin: server.url, localStorage }] } };
  };
  await save("mine", played.files.saved);

  await step("release 1's stars and games are all there", "", async (page) => {
    for (const title of ["First Pairs", "Saved"]) await stars(cardOf(page, title), 3).waitFor();
    await link(page, "Continue Picnic").click();
    await button(page, "Resume").click();
    assert.deepEqual((await readLinkBoard(page)).rows, played.shown.picnicRows);
    await page.goto(`${server.url}/#/play/blocks.marathon`);
    await dialog(page, "Paused").waitFor();
    assert.equal(await shownScore(page), played.shown.blocksScore);
    await page.goto(`${server.url}/#/play/ricochet.first-bounce`);
    await page.getByRole("heading", { name: "First Bounce" }).waitFor();
    await dialog(page, "Paused").waitFor();
    await page.goto(`${server.url}/#/daily/link/2027-01-31`);
    await page.getByText("Best 2,624").waitFor();
    await page.goto(`${server.url}/${played.progressFile.match(/#\/shared[^"]+/)}`);
    await dialog(page, "Shared").getByText("Best 180").waitFor();
    await dropFiles(page, { name: "pack.json", content: JSON.stringify(played.files.pack) });
    await stars(cardOf(page, "Packed"), 3).waitFor();
    await stars(cardOf(page, "Unplayed"), 0).waitFor();
  }, storedAs(played.localStorage));

  await step(
    "a result and its replay outlast Escape, Back and a reload",
    "#/play/mine",
    async (page) => {
      const result = await winLinkLevel(page);
      await page.evaluate(() => document.activeElement.blur());
      await page.keyboard.press("Escape");
      await page.keyboard.press("Escape");
      await button(result, "Watch replay").click();
      await button(page, "Save replay").waitFor();
      await page.reload();
      await stars(page.getByRole("status").filter({ hasText: "Level complete" }), 3).waitFor();
      await page.goBack();
      await result.waitFor();
      await page.reload();
      await result.getByRole("textbox", { name: "Your name" }).waitFor();

      await save("mine", { ...played.files.saved, board: ["AABBCC"] });
      await button(result, "Play again").click();
      await dialog(page, "Saved").getByText("3 pairs").waitFor();
      assert.equal(await dialog(page, "Saved").getByText(/^Best/).count(), 0);
      await button(page, "Close").click();
      await stars(cardOf(page, "Saved"), 0).waitFor();
    },
  );

  await step("sleep pauses, and a daily follows the date", "#/games/link", async (page) => {
    await link(page, "Daily board").waitFor();
    await page.clock.fastForward("24:00:00");
    await link(page, "Daily board").click();
    await startGame(page);
    const board = await readLinkBoard(page);
    assert.match(page.url(), /2027-03-02$/);
    await page.clock.runFor(1000);
    await page.clock.fastForward("24:00:00");
    await dialog(page, "Paused").waitFor();
    assert.notEqual(await shownClock(page), "0:00");
    await page.reload();
    await button(page, "Resume").click();
    assert.deepEqual(await readLinkBoard(page), board);
  }, withClock("2027-03-01T12:00:00Z"));

  await step("quick play starts anew, and Continue has the abandoned game", "", async (page) => {
    const quickPlay = async () => {
      await button(page, "Quick play").click();
      await button(dialog(page, "Quick play"), "Play").click();
      await button(page, "Start").waitFor();
    };
    await quickPlay();
    await startGame(page);
    await button(page, /^Hint/).click();
    await page.getByRole("img", { name: "4 lives" }).waitFor();
    await button(page, "Level list").click();
    await quickPlay();
    await button(page, "Close").click();
    await link(page, /^Continue/).click();
    await button(page, "Resume").click();
    await page.getByRole("img", { name: "4 lives" }).waitFor();
  });

  const { value: picnic } = JSON.parse(played.localStorage["linkshot.unfinished.link"]);
  picnic.replay.moves[1].b = [0, 0];
  await step(
    "a game with an illegal move goes on from before it",
    "#/play/link.picnic",
    async (page) => {
      await dialog(page, "Paused").getByText(/^Move 2 of your stored game is illegal/).waitFor();
      await page.reload();
      await dialog(page, "Paused").waitFor();
      assert.deepEqual([await shownScore(page), await page.locator(".toast").count()], ["10", 0]);
    },
    storedAs({ "linkshot.unfinished.link": JSON.stringify({ version: 1, value: picnic }) }),
  );

  await step(
    "a playtest outlasts a reload, but not its end",
    "editor/#/level/mine",
    async (page) => {
      await button(page, "Playtest").click();
      await clickLinkCells(page, FIRST_PAIR);
      await page.reload();
      await button(page, "Resume").click();
      assert.deepEqual((await readLinkBoard(page)).rows, ["..BBCC"]);
      await button(page, "Back to editor").click();
      await button(page, "Playtest").click();
      assert.deepEqual((await readLinkBoard(page)).rows, ["AABBCC"]);
    },
  );

  await save("short", { game: "blocks", title: "Short", lines: 2, size: [4, 8], pieces: "ST" });
  await step("a level that cannot be won says so", "#/games/blocks", async (page) => {
    await cardOf(page, "Short").getByText("Cannot be won").waitFor();
    await assertAccessible(page);
    await link(page, "Short").click();
    await dialog(page, "Short").getByText(/^This level cannot be won/).waitFor();
  });

  await step("Open file takes in progress, and a map comes with its tileset", "", async (page) => {
    const progress = { name: "progress.json", content: played.progressFile };
    await pickFiles(page, () => button(page, "Open file").click(), progress);
    await page.getByText("Imported the results of 5 levels.").waitFor();
    await stars(cardOf(page, "First Pairs"), 3).waitFor();

    const size = { width: 2, height: 1, tilewidth: 8, tileheight: 8 };
    const tileset = { type: "tileset", name: "set", tilecount: 1, tiles: [{ id: 0, type: "B" }] };
    const map = {
      ...size,
      tilesets: [{ firstgid: 1, source: "set.tsj" }],
      layers: [{ ...size, type: "tilelayer", data: [1, 1] }],
    };
    await dropFiles(
      page,
      { name: "set.tsj", content: JSON.stringify(tileset) },
      { name: "Field.tmj", content: JSON.stringify(map) },
    );
    await dialog(page, "Field").getByText("1 pair").waitFor();
  });

  await step("no Spanish level name is cut on a phone", "", async (page) => {
    for (const game of ["Rebote", "Bloques", "Enlace"]) {
      await link(page, game).click();
      await page.getByRole("heading", { name: game, exact: true }).waitFor();
      const shut = page.getByRole("button", { expanded: false });
      await shut.evaluateAll((packs) => packs.forEach((pack) => pack.click()));
      await shut.first().waitFor({ state: "detached" });
      const cut = await page.locator(".card > a").evaluateAll((names) =>
        names.filter((it) =>
          it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 2
        )
          .map((it) => it.textContent)
      );
      assert.deepEqual(cut, []);
    }
  }, { phone: true, locale: "es" });
});
