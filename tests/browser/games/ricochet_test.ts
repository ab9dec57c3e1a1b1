import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { readLevel } from "../../../game/level/read.ts";
import { encodeShare } from "../../../game/level/share.ts";
import type { RicochetLevel } from "../../../game/ricochet/things/things.ts";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { button, dialog } from "../../support/editor.ts";
import { engineLoaded, shownScore, startGame } from "../../support/player.ts";
import { placeOfAim, shoot, waitForRest } from "../../support/ricochet/ricochet.ts";
import { BALL_AND_LEDGE, bandit, hero, hostage, room } from "../../support/ricochet/rooms.ts";
import { ROOT, startServer } from "../../support/servers/server.ts";

const HIGH_NOON = "levels/ricochet-2-main-street/high-noon.json";

const shownAim = (page: Page): Promise<string> => page.locator(".aim").innerText();

/** The events carry their own times, a tenth of a second apart however busy the machine is. */
async function pressTwiceAt(page: Page, x: number, y: number, touch: boolean): Promise<void> {
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = start + (clickCount - 1) / 10;
    if (touch) {
      await input.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x, y }],
        timestamp,
      });
      await input.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp,
      });
    } else {
      for (const type of ["mousePressed", "mouseReleased"] as const) {
        await input.send("Input.dispatchMouseEvent", {
          type,
          x,
          y,
          button: "left",
          clickCount,
          timestamp,
        });
      }
    }
    // The second press must land on whatever the first has uncovered.
    await page.evaluate(() =>
      new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))
    );
  }
}

/** Waits for half a second in which the page asks for no frame. */
async function waitUntilIdle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const request = requestAnimationFrame;
    let asked = true;
    globalThis.requestAnimationFrame = (callback) => (asked = true, request(callback));
    for (let tries = 0; asked; tries++) {
      if (tries === 60) throw new Error("The page never stopped drawing.");
      asked = false;
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
  });
}

Deno.test("Ricochet in the player", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const play = (
    name: string,
    level: RicochetLevel,
    test: (page: Page) => Promise<void>,
    options = {},
  ): Promise<boolean> =>
    t.step(name, async () => {
      const url = `${server.url}/#/shared/${await encodeShare(level)}`;
      const page = await browser.open(url, options);
      await using _profile = page.context();
      await startGame(page);
      await waitForRest(page);
      await test(page);
    });

  await t.step("the engine loads only once a level is opened", async () => {
    let bytes = 0;
    const page = await browser.open(`${server.url}/#/games/ricochet`, {
      prepare: (page) =>
        Promise.resolve(page.on("response", async (response) => {
          bytes = Math.max(bytes, (await response.body().catch(() => "")).length);
        })),
    });
    await using _profile = page.context();
    await page.getByRole("link", { name: "First Bounce" }).first().waitFor();
    await page.waitForLoadState("networkidle");
    assert.ok(bytes < 1e6);
    await page.getByRole("link", { name: "First Bounce" }).first().click();
    await startGame(page);
    await page.getByText("Point to aim and click to fire.").waitFor();
    assert.ok(bytes > 1e6);
  });

  await play(
    "keys aim coarsely and finely, and fire",
    BALL_AND_LEDGE,
    async (page) => {
      for (
        const key of ["ArrowLeft", "Shift+ArrowRight", "ArrowDown", "ArrowDown", "Shift+ArrowUp"]
      ) {
        await page.keyboard.press(key);
      }
      assert.equal(await shownAim(page), "21.61°");
      await page.keyboard.press("Space");

      await dialog(page, "Level complete").waitFor();
      assert.match(await shownScore(page), /2,250/);
      await button(page, /^Watch/).click();
      await page.getByRole("img", { name: "4 bullets left" }).waitFor();
    },
  );

  const slow = room([hero(2), bandit(20)], { bounces: 1, bulletSpeed: 1 });
  await play("F switches the faster wait on and off", slow, async (page) => {
    await shoot(page, slow, 3000);
    await page.keyboard.press("f");
    await page.getByRole("button", { name: "Faster", pressed: true }).waitFor();
    await page.keyboard.press("f");
    await page.getByRole("button", { name: "Faster", pressed: false }).waitFor();
  });

  const guarded = room([hero(2), hostage(10), bandit(20)], { bounces: 1, lives: 2 });
  await play(
    "a failed attempt costs a life, R retries, and the last life ends the game",
    guarded,
    async (page) => {
      await shoot(page, guarded, 0);
      await page.getByText("A hostage is down.").waitFor();
      await page.getByRole("img", { name: /^1 life/ }).waitFor();
      await assertAccessible(page);
      await waitUntilIdle(page);
      await page.keyboard.press("r");
      await page.getByRole("img", { name: "5 bullets left" }).waitFor();
      await shoot(page, guarded, 0);
      await dialog(page, "Game over").getByText("A hostage is down.").waitFor();
    },
    { lively: true },
  );

  for (const phone of [false, true]) {
    await t.step(
      `Start, Retry and Try again ignore a second ${phone ? "tap" : "click"}`,
      async () => {
        const { level } = await readLevel(readFileSync(ROOT + HIGH_NOON));
        // With a second bullet, a miss leaves the attempt open to Retry.
        const noon = { ...level, bullets: 2, timeLimit: 0, solution: undefined } as RicochetLevel;
        const page = await browser.open(`${server.url}/#/shared/${await encodeShare(noon)}`, {
          phone,
        });
        await using _profile = page.context();
        async function pressTwice(name: string | RegExp, lives: number): Promise<void> {
          await button(page, name).hover();
          const box = (await button(page, name).boundingBox())!;
          const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
          await pressTwiceAt(page, x, y, phone);
          await page.getByRole("img", { name: new RegExp(`^${lives} li`) }).waitFor();
          await waitForRest(page);
          assert.equal(await page.locator(".bullets").getAttribute("aria-label"), "2 bullets left");
        }
        await engineLoaded(page);
        await pressTwice("Start", 3);
        await shoot(page, noon, 9500);
        await pressTwice(/^Retry/, 2);
        await shoot(page, noon, 18_000);
        await pressTwice("Try again", 1);
      },
    );
  }

  await t.step("a hint names its price, shows the proof's aim, and bars the table", async () => {
    const page = await browser.open(`${server.url}/#/play/ricochet.first-bounce`, { phone: true });
    await using _profile = page.context();
    await startGame(page);
    await page.locator(".ricochet-room.turned").waitFor();
    await button(page, /^Hint/).click();
    await page.getByText("A hint costs the third star").waitFor();
    await button(page, "Show the hint").click();
    await page.getByText("Fire along the gold line").waitFor();
    await assertAccessible(page);
    await button(page, "Fire").click();
    const result = dialog(page, "Level complete");
    await result.getByText("Games with a hint or an undo stay off the score table.").waitFor();
    await result.getByRole("img", { name: /^2 / }).waitFor();
    assert.equal(await result.getByRole("textbox").count(), 0);
  });

  const duel = room([hero(2), bandit(20)], { bounces: 1 });
  await play(
    "a finger aims as it drags, and fires as it lifts unless on the hero",
    duel,
    async (page) => {
      const touchscreen = await page.context().newCDPSession(page);
      const drag = async (...touchPoints: { x: number; y: number }[]): Promise<void> => {
        for (const [index, point] of touchPoints.entries()) {
          const type = index === 0 ? "touchStart" : "touchMove";
          await touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
        }
      };
      const lift = (): Promise<unknown> =>
        touchscreen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      const [up, level, feet] = await Promise.all(
        [9000, 0, 27_000].map((aim) => placeOfAim(page, duel, aim)),
      );
      await drag(level, up);
      await page.locator(".aim").getByText("90°").waitFor();
      await touchscreen.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [feet],
      });
      await lift();
      await assertAccessible(page);
      await page.getByRole("img", { name: "5 bullets left" }).waitFor();
      await drag(up, level);
      await lift();
      await dialog(page, "Level complete").waitFor();
      assert.match(await shownScore(page), /2,250/);
    },
    { phone: true },
  );
});
