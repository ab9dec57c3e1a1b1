/** A short pass in Firefox and WebKit: a level of each game, the editor, and determinism. */
import assert from "node:assert/strict";
import { levelFrom } from "../../game/level/read.ts";
import { encodeShare } from "../../game/level/share.ts";
import { launchFirefox, launchWebKit, type OtherBrowser } from "../support/other_browsers.ts";
import { eventually, testWith } from "../support/programs.ts";
import { endingsInBrowser, runInBrowser } from "../support/ricochet/elsewhere.ts";
import { busyEndings } from "../support/ricochet/endings.ts";
import { startServer } from "../support/servers/server.ts";
import { sampleLevels } from "./sample_levels.ts";

const GAMES = 16;
const LEVELS = 3;

testWith(["firefox-esr|firefox"], "Firefox", async (t, firefox) => {
  await using browser = await launchFirefox(firefox);
  await shortPass(t, browser);
});

testWith(["WebKitWebDriver", "Xvfb"], "WebKit", async (t, driver, xvfb) => {
  await using browser = await launchWebKit(driver, xvfb);
  await shortPass(t, browser);
});

async function shortPass(t: Deno.TestContext, browser: OtherBrowser): Promise<void> {
  await using server = await startServer();

  const shown = (selector: string, text = "") =>
    eventually(
      `${selector} ${text}`,
      () =>
        browser.evaluate(`[...document.querySelectorAll(${JSON.stringify(selector)})]
        .find((it) => it.textContent.includes(${JSON.stringify(text)}))
        ?.getBoundingClientRect().toJSON()`),
    );

  /** Clicks so many pixels to the right of a box's middle. */
  function click({ x, y, width, height }, right = 0) {
    const to = { x: Math.round(x + width / 2 + right), y: Math.round(y + height / 2) };
    const actions = [
      { type: "pointerMove", ...to },
      ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
    ];
    return browser.perform({ type: "pointer", id: "mouse", actions });
  }

  function press(value: string) {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return browser.perform({ type: "key", id: "keys", actions });
  }

  async function open(page: string, json: object) {
    await browser.goto("about:blank");
    await browser.goto(
      `${server.url}${page}#/shared/${await encodeShare((await levelFrom(json)).level)}`,
    );
  }

  async function win(json: object, play: (board) => Promise<unknown>) {
    await open("/", json);
    await click(await shown("dialog button", "Start"));
    await play(await shown(".board-area:not(.blurred, .hidden) canvas"));
    await shown("dialog h2", "Level complete");
  }

  await t.step("wins a Link level", () =>
    win({ game: "link", board: ["??"] }, async (board) => {
      await click(board, -25);
      await click(board, 25);
    }));

  await t.step("wins a Ricochet level", () => {
    const people = [{ type: "hero", x: 3, y: 0.9 }, { type: "bandit", x: 4.2, y: 0.9 }];
    return win(
      { game: "ricochet", bounces: 1, objects: people },
      (room) => click(room, room.width * 0.4),
    );
  });

  await t.step(
    "wins a Blocks level",
    () => win({ game: "blocks", size: [4, 8], pieces: "I", lines: 1 }, () => press(" ")),
  );

  await t.step("proves and saves a level in the editor", async () => {
    await open("/editor/", { game: "link", title: "Elsewhere", board: ["AB", "AB"] });
    await shown(".verdict", "Winnable");
    await click(await shown(".editor-bar button", "Save"));
    await shown(".editor-bar .status", "Saved");
    const { levels } = await (await fetch(`${server.url}/api/levels`)).json();
    assert.deepEqual(levels.map(({ title }) => title), ["Elsewhere"]);
  });

  await t.step("ends Ricochet's games as Deno does, bit for bit", async () => {
    assert.deepEqual(await endingsInBrowser(GAMES, browser.goto), busyEndings(GAMES));
  });

  await t.step("generates each game's levels as Deno does", async () => {
    const call = `sampleLevels(${LEVELS})`;
    const there = await runInBrowser("tests/installed/sample_levels.ts", call, browser.goto);
    assert.deepEqual(there, await sampleLevels(LEVELS));
  });
}
