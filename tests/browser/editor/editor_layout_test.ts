/** The level stays large, reachable and still, whatever the screen and the verdict. */
import assert from "node:assert/strict";
import { launchBrowser } from "../../support/browser.ts";
import { button, editorSteps, field, postLevel, waitForVerdict } from "../../support/editor.ts";
import { cellPlacer, dragCells, fingers, press, readBoard } from "../../support/grids/grid.ts";
import { startServer } from "../../support/servers/server.ts";

const LOW_PHONE = { phone: true, viewport: { width: 360, height: 640 } };

Deno.test("the editor's layout", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const step = editorSteps(t, browser, server.url);

  await step("a drag past the edge scrolls a zoomed board", "#/new/link", async (page) => {
    const start = (await cellPlacer(page))([0, 3]);
    await page.mouse.move(start.x, start.y);
    await page.mouse.wheel(0, -1000);
    await page.locator(".zoom-level").filter({ hasNotText: "100%" }).waitFor();
    await page.mouse.down();
    await page.mouse.move(1270, start.y);
    await page.getByText("10 × 8 · 10 tiles").waitFor();
    await page.mouse.up();
    assert.equal((await readBoard(page))[3], "??????????");
    await press(page, "Control+z");
    await page.getByText("10 × 8 · 0 tiles").waitFor();
  });

  await step("the fields hold still when the first verdict comes", "#/new/link", async (page) => {
    await waitForVerdict(page, "Not playable yet");
    const before = await field(page, "Lives").boundingBox();
    await dragCells(page, [[0, 0], [7, 0]]);
    await button(page, /^Set the time limit/).waitFor();
    assert.deepEqual(await field(page, "Lives").boundingBox(), before);
  });

  await step("a low phone's open panel leaves room for the board", "#/new/link/1", async (page) => {
    await button(page, "Face").tap();
    await button(page, /^Show the panel/).tap();
    await waitForVerdict(page);
    const place = await cellPlacer(page);
    assert.ok(place([0, 8]).y - place([0, 0]).y > 160);
  }, LOW_PHONE);

  await step(
    "a narrow phone shows the whole bar, and what scrolls",
    "#/new/link/1",
    async (page) => {
      await button(page, "Probar").waitFor();
      const bar = page.locator(".editor-bar");
      assert.ok(
        await bar.evaluate((bar) => bar.scrollWidth <= innerWidth && bar.clientWidth <= 320),
      );
      assert.ok(await page.locator(".tools").evaluate((it) => it.scrollWidth <= it.clientWidth));
      await page.evaluate(() => location.hash = "#/new/ricochet/1");
      await button(page, "Mecanismos").tap();
      await button(page, "Portal").waitFor();
      assert.ok(await page.locator(".tools").evaluate((it) => it.scrollWidth <= it.clientWidth));
      await button(page, /^Mostrar el panel/).tap();
      await page.locator('.side-frame[data-more="bottom"]').waitFor();
    },
    { phone: true, locale: "es", viewport: { width: 320, height: 568 } },
  );

  await step("a low phone gives a tall level its height", "#/new/blocks", async (page) => {
    const place = await cellPlacer(page);
    const floor = place([0, 19]).y;
    assert.ok(floor - place([0, 0]).y > 300);
    assert.ok(floor < (await button(page, /^Show the panel/).boundingBox())!.y - 30);
  }, LOW_PHONE);

  const crates = Array.from({ length: 9 }, (_, at) => ({ type: "crate", x: 9 + at / 2, y: 5 }));
  const id = await postLevel(server.url, { game: "ricochet", objects: crates });
  await step("many problems leave the fields their room", `#/level/${id}`, async (page) => {
    const heightOf = async (panel) => (await page.locator(panel).boundingBox())!.height;
    await page.locator('.problems .scroller[data-more="bottom"]').waitFor();
    await page.locator('.fields-frame[data-more="bottom"]').waitFor();
    assert.ok(await heightOf(".side-fields") > 2.9 * await heightOf(".problems"));
    await button(page, "Hide the problems").click();
    await button(page, "Show the problems").waitFor();
    assert.ok(await heightOf(".problems") < 40);
  });

  await step("a pinched room can be fitted again on a phone", "#/new/ricochet", async (page) => {
    await button(page, "People").waitFor();
    const touch = await fingers(page);
    await touch({ x: 160, y: 350 }, { x: 200, y: 350 });
    await touch({ x: 100, y: 350 }, { x: 260, y: 350 });
    await touch();
    const fit = button(page, "Fit to the window");
    await fit.waitFor();
    const zoom = (await page.locator(".zoom-buttons").boundingBox())!;
    assert.ok(zoom.y + zoom.height <= (await page.locator(".selection-buttons").boundingBox())!.y);
    await fit.tap();
    await fit.waitFor({ state: "hidden" });
  }, LOW_PHONE);
});
