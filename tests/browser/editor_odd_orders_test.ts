/** The editor, when things are done in an order that an author stumbles into. */
import assert from "node:assert/strict";
import type { WorldPoint } from "../../editor/canvas/camera.ts";
import { finish } from "../../game/core/search.ts";
import solver from "../../game/ricochet/solver.ts";
import { aimsOf } from "../../game/ricochet/search/study.ts";
import { launchBrowser } from "../support/browser.ts";
import {
  button,
  card,
  dialog,
  editorSteps,
  fetchLevel,
  openShelf,
  pasteText,
  postLevel,
  saveLevel,
  setField,
  waitForStatus,
  waitForTitle,
  waitForVerdict,
} from "../support/editor.ts";
import { press } from "../support/grid.ts";
import { bandit, hero, room } from "../support/ricochet_rooms.ts";
import { clickAt } from "../support/scene_editor.ts";
import { startServer } from "../support/server.ts";

Deno.test("the editor in odd orders", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const step = editorSteps(t, browser, server.url);

  await step("a draft saved in another tab reloads as its level", "#/new/link/1", async (page) => {
    await setField(page, "Title", "In two tabs");
    await waitForStatus(page, /^Draft kept/);
    const other = await page.context().newPage();
    await other.goto(page.url());
    const id = await saveLevel(other);
    await page.reload();
    await waitForTitle(page, "In two tabs");
    assert.equal(await saveLevel(page), id);
  });

  await step("an open level, deleted and restored, is still one", "#/new/link/1", async (page) => {
    await setField(page, "Title", "Second thoughts");
    const id = await saveLevel(page);
    await button(card(await openShelf(page, "Saved"), "Second thoughts"), "Delete").click();
    await button(card(await openShelf(page, "Trash"), "Second thoughts"), "Restore").click();
    await waitForStatus(page, /^Saved/);
    await button(dialog(page, "Levels"), "Close").click();
    await setField(page, "Lives", "9");
    assert.equal(await saveLevel(page), id);
    assert.equal((await fetchLevel(server.url, id)).lives, 9);
  });

  await step("a selection from another game says where it fits", "#/new/link/1", async (page) => {
    await page.context().grantPermissions(["clipboard-write", "clipboard-read"]);
    await waitForVerdict(page);
    await press(page, "Control+a", "Control+c");
    await page.goto(`${server.url}/editor/#/new/blocks`);
    await page.getByText("0 cells").waitFor();
    await press(page, "Control+v");
    await page.locator(".toast").getByText("That selection is from a Link level").waitFor();
  });

  await step("pasted cells are previewed in the author's language", "#/start", async (page) => {
    await button(page, "Niveles").waitFor();
    await pasteText(page, "1\t1\n2\t2");
    await page.getByRole("dialog").getByText("Sin título").waitFor();
    await page.locator("option:checked", { hasText: /^Figura A: manzana/i }).waitFor({
      state: "attached",
    });
  }, { locale: "es" });

  const level = room([hero(16), bandit(8), bandit(24)], { bounces: 1, par: 2 });
  const found = finish(solver.solve(level, 1));
  assert.ok(found.verdict === "winnable");
  const firstHit: WorldPoint = [Math.abs(aimsOf(found.proof)[0] - 18000) < 9000 ? 8 : 24, 0.9];
  const id = await postLevel(server.url, { ...level, solution: found.proof });

  await step("a kept proof does not hide a shorter win", `#/level/${id}`, async (page) => {
    await waitForVerdict(page, "Winnable in 2 shots");
    // The proof's first shot now misses, and its second still wins.
    await clickAt(page, firstHit);
    await press(page, "Delete");
    await waitForVerdict(page, "Winnable in 1 shot");
  });
});
