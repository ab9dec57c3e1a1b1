import assert from "node:assert/strict";
import { finish } from "../../../game/core/search.ts";
import { survey } from "../../../game/ricochet/search/survey.ts";
import type { RicochetLevel } from "../../../game/ricochet/things/things.ts";
import { oneRun, openingOf } from "../../../game/ricochet/search/trial.ts";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import {
  button,
  dialog,
  downloadedLevel,
  editorSteps,
  fetchLevel,
  field,
  postLevel,
  saveLevel,
  setField,
  waitForVerdict,
} from "../../support/editor.ts";
import { winRicochet } from "../../support/ricochet/ricochet.ts";
import { ball, bandit, crate, hero, room, wall } from "../../support/ricochet/rooms.ts";
import {
  chooseTool,
  clickAt,
  dragBetween,
  objectsIn,
  onPage,
} from "../../support/ricochet/room_editor.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("Ricochet's editor", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const step = editorSteps(t, browser, server.url);
  const routeTo = async (level: RicochetLevel): Promise<string> =>
    `#/level/${await postLevel(server.url, level)}`;

  await step(
    "a room won by a ball is drawn, proven, saved and won",
    "#/new/ricochet",
    async (page) => {
      await page.getByText("There is no bandit").waitFor();
      await setField(page, "Title", "Rolling Stone");
      await setField(page, "Bounces", "1");
      await chooseTool(page, "Wall");
      await dragBetween(page, [20.5, 8], [23, 7.5]);
      await dragBetween(page, [22.5, 0], [23, 7.5]);
      await dragBetween(page, [25.5, 0], [26.5, 9]);
      await chooseTool(page, "Bandit");
      await clickAt(page, [24.5, 0.4]);
      await waitForVerdict(page, "No win found");
      await chooseTool(page, "Iron ball");
      await clickAt(page, [22.5, 8.4]);
      await setField(page, "Radius", "0.8");
      await button(page, "Settle").click();
      await page.getByText("1 thing came to rest.").waitFor();
      await waitForVerdict(page, "Winnable in 1 shot");
      await assertAccessible(page);

      const level = await fetchLevel(server.url, await saveLevel(page)) as unknown as RicochetLevel;
      assert.deepEqual(level.objects.slice(4), [bandit(24.5), ball(22.5, 8.8, 0.8)]);
      const fans = finish(survey(finish(openingOf(level, oneRun())), 5, oneRun()));
      assert.ok(level.solution && fans.every(({ trace }) => trace.pierced.length === 0));

      await page.goto(server.url);
      await page.getByRole("tab", { name: "Ricochet" }).or(
        page.getByRole("link", { name: "Ricochet" }),
      ).first().click();
      await page.getByRole("link", { name: "Rolling Stone" }).first().click();
      await button(page, "Start").click();
      await winRicochet(page, level);
      await dialog(page, "Level complete").waitFor();
    },
  );

  const yard = [hero(3), bandit(28), wall(10, 5, 4, 1), crate(18, 0.5), crate(21, 0.5)];

  await step(
    "the pointer moves, resizes, turns, selects and erases",
    await routeTo(room(yard)),
    async (page) => {
      await dragBetween(page, [18, 0.5], [10.05, 5.9]);
      await clickAt(page, [8.5, 5]);
      await dragBetween(page, [12.25, 5], [14.25, 5]);
      assert.deepEqual((await objectsIn(page)).slice(2, 4), [wall(11, 5, 6, 1), crate(10, 6)]);
      await dragBetween(page, [11, 6.85], [7, 5]);
      assert.equal(await field(page, "Angle").inputValue(), "90");
      for (let undone = 0; undone < 3; undone++) await page.keyboard.press("ControlOrMeta+z");
      assert.deepEqual(await objectsIn(page), yard);

      await dragBetween(page, [16, 3], [23, 0.3]);
      await page.getByRole("heading", { name: "2 things" }).waitFor();
      await page.keyboard.down("Shift");
      await clickAt(page, [10, 5]);
      await clickAt(page, [18, 0.5]);
      await page.keyboard.up("Shift");
      await page.keyboard.press("Delete");
      assert.deepEqual(await objectsIn(page), [hero(3), bandit(28), crate(18, 0.5)]);
      await chooseTool(page, "Erase");
      await dragBetween(page, [15, 0.5], [30, 0.5]);
      await chooseTool(page, "Hero");
      await clickAt(page, [6, 0.5]);
      assert.deepEqual(await objectsIn(page), [hero(6)]);
    },
  );

  await step(
    "a field's value, whole or refused, never reaches the next selection",
    await routeTo(room(yard)),
    async (page) => {
      await clickAt(page, [10, 5]);
      await field(page, "Width").fill("6m");
      await clickAt(page, [28, 0.9]);
      await page.getByRole("heading", { name: "Bandit" }).waitFor();
      await field(page, "Y").fill("20");
      await page.keyboard.down("Shift");
      await clickAt(page, [18, 0.5]);
      await page.keyboard.up("Shift");
      await page.getByRole("heading", { name: "2 things" }).waitFor();
      await clickAt(page, [10, 5]);
      await field(page, "X").selectText();
      await page.keyboard.type("45");
      await clickAt(page, [5, 14]);
      assert.deepEqual(await objectsIn(page), yard);

      await clickAt(page, [10, 5]);
      await field(page, "Width").fill("6");
      await dragBetween(page, [18, 0.5], [15, 0.5]);
      const edited = yard.with(2, wall(10, 5, 6, 1));
      assert.deepEqual(await objectsIn(page), edited.with(3, crate(15, 0.5)));

      await page.mouse.move(...await onPage(page, [21, 0.5]));
      await page.mouse.down();
      await page.mouse.move(...await onPage(page, [24, 9]), { steps: 2 });
      await page.keyboard.press("ControlOrMeta+z");
      await page.mouse.move(...await onPage(page, [25, 9]));
      await page.mouse.up();
      assert.deepEqual(await objectsIn(page), edited);
    },
  );

  await step(
    "keys alone place, select, nudge, resize, turn and duplicate",
    "#/new/ricochet",
    async (page) => {
      await page.getByRole("application").focus();
      const keys =
        "1 Shift+ArrowLeft Enter v ArrowUp Control+ArrowRight r Control+d ] Shift+ArrowRight";
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      const tilted = [wall(15.125, 9.25, 4.25, 0.5, 15), wall(20.125, 9.25, 4.25, 0.5, 15)];
      assert.deepEqual(await objectsIn(page), [hero(4), ...tilted]);
    },
  );

  await step(
    "an aim is previewed, and things paste into another level",
    await routeTo(room([hero(3), bandit(28)], { par: 2, bounces: 2 })),
    async (page) => {
      await waitForVerdict(page, "Winnable in 1 shot");
      await button(page, "Set par to 1").click();
      assert.equal(await field(page, "Par").inputValue(), "1");
      await chooseTool(page, "Aim");
      await setField(page, "Aim", "0");
      await page.getByText("0°: kills the hero or a hostage").waitFor();
      await clickAt(page, [10, 10]);
      await page.getByText("°: 1 bandit left").waitFor();

      await page.context().grantPermissions(["clipboard-write", "clipboard-read"]);
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.press("ControlOrMeta+c");
      await page.goto(`${server.url}/editor/${await routeTo(room([crate(9, 0.5)]))}`);
      await page.reload();
      await page.getByText("There is no hero").waitFor();
      await page.keyboard.press("ControlOrMeta+v");
      await page.getByRole("heading", { name: "2 things" }).waitFor();
      assert.deepEqual(await objectsIn(page), [crate(9, 0.5), hero(3), bandit(28)]);
    },
  );

  const unfinished = room([
    hero(3),
    bandit(28),
    { type: "portal", x: 8, y: 12, angle: 0, channel: 1 },
    { type: "gate", x: 24, y: 8, w: 2, h: 0.5, angle: 0, channel: 2, slide: [0, 2] },
    ball(14, 1.5),
    { type: "rope", x: 14, y: 6, to: [14, 2.2] },
  ], { format: 2 });

  await step(
    "loose ends are mended, a rope follows a settling ball, and a grenade is loaded",
    await routeTo(unfinished),
    async (page) => {
      for (const fix of ["Add its partner", "Add a switch", "Tie it on"]) {
        await button(page, fix).click();
        await button(page, fix).waitFor({ state: "detached" });
      }
      await dragBetween(page, [14, 1.3], [15, 1.3]);
      await button(page, "Settle").click();
      await page.getByText("1 thing came to rest.").waitFor();
      await button(page, "Shot 1 is a grenade").click();
      await setField(page, "Bullets", "2");
      const { objects, ammo } = await downloadedLevel(page);
      const [settled, { to }] = objects.slice(4);
      assert.ok(settled.x < 14.9 && Math.hypot(to[0] - settled.x, to[1] - settled.y) < 0.51);
      assert.deepEqual(ammo, ["grenade", "bullet"]);
    },
  );

  await step("a finger places, selects several and deletes", "#/new/ricochet", async (page) => {
    const tap = async (x: number): Promise<void> =>
      page.touchscreen.tap(...await onPage(page, [x, 0.8]));
    await button(page, "People").tap();
    await button(page, "Bandit").tap();
    for (const x of [12, 18, 24]) await tap(x);
    await waitForVerdict(page);
    await button(page, "Select").tap();
    await tap(12);
    await button(page, "Add to the selection").tap();
    await tap(18);
    await button(page, "Delete the selection").tap();
    await assertAccessible(page);
    await field(page, "Bullets").waitFor();
    await page.keyboard.press("ControlOrMeta+s");
    await page.waitForURL(/#\/level\//);
    const { objects } = await fetchLevel(server.url, page.url().split("#/level/")[1]);
    assert.deepEqual(objects, [hero(3), bandit(24)]);
  }, { phone: true });
});
