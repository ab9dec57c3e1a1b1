import assert from "node:assert/strict";
import { bundle } from "../../../server/bundle/esbuild.ts";
import { launchBrowser } from "../../support/browser.ts";
import { button } from "../../support/editor.ts";
import { startServer } from "../../support/servers/server.ts";

/** Opens the player's page with another script in place of its own. */
async function openWithScript(browser, site, source) {
  const { files } = await bundle({
    entryPoints: [source],
    outdir: "assets",
    jsx: "automatic",
    jsxImportSource: "preact",
    external: ["@dimforge/*"],
  });
  const body = new TextDecoder().decode([...files.values()][0]);
  return browser.open(site, {
    prepare: (page) =>
      page.route(
        "**/assets/main-*.js",
        (route) => route.fulfill({ body, contentType: "text/javascript" }),
      ),
  });
}

Deno.test("two players share a page, each with its own level, keys, clock, theme and dialogs", async () => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await openWithScript(browser, server.url, "tests/support/two_players_page.ts");
  const [left, right] = [page.locator("#left"), page.locator("#right")];
  const dialog = (side, name) =>
    side.getByRole("dialog").filter({ has: page.getByRole("heading", { name, exact: true }) });
  const both = (reading) =>
    page.evaluate(`[left, right].map(({ session }) => session.value?.${reading})`);

  await button(dialog(left, "Left"), "Start").click();
  await dialog(right, "Right").waitFor();
  assert.deepEqual(await both("phase.value"), ["running", "paused"]);
  await button(right, "Start").click();
  await page.keyboard.press("Space");
  await page.keyboard.press("h");
  await page.evaluate("clock.wait(2000)");
  await right.getByRole("timer").getByText("0:58").waitFor();
  assert.deepEqual(await both("run.moves.map((move) => move.do)"), [[], ["hard"]]);
  const showsMagenta = (side) =>
    side.locator("canvas").evaluateAll((canvases) =>
      canvases.some((canvas) => {
        if (canvas.width === 0) return false;
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(0xffff00ff);
      })
    );
  assert.deepEqual([await showsMagenta(left), await showsMagenta(right)], [false, true]);

  await page.keyboard.press("p");
  await dialog(right, "Paused").getByText("Hard drop").waitFor();
  assert.deepEqual(await both("phase.value"), ["running", "paused"]);

  // R and E would restart and end the right game, if its dialog heard them.
  await left.getByRole("timer").click();
  for (const key of ["r", "e", "h"]) await page.keyboard.press(key);
  await left.getByRole("img", { name: "2 lives", exact: true }).waitFor();
  await page.keyboard.press("Escape");
  await dialog(left, "Paused").waitFor();
  assert.equal(await left.getByText("Hard drop").count(), 0);
  await page.keyboard.press("e");
  await dialog(left, "Game over").waitFor();
  assert.deepEqual(await both("phase.value"), ["over", "paused"]);
  assert.deepEqual(await both("run.moves.map((move) => move.do)"), [["hint", "end"], ["hard"]]);

  await page.evaluate(`{
    const { setup, state, moves } = left.session.value.run;
    left.load({ replay: { format: 1, ...setup, level: state.level, moves } });
    right.destroy();
  }`);
  await left.getByRole("status").getByText("You ended the game.").waitFor();
  assert.equal(await right.innerHTML(), "");
});
