/**
 * Drives each editor with seeded random clicks, drags, keys, half-typed values and reloads.
 * LINKSHOT_SEEDS=20 tries more seeds than the usual one, and three rounds with each.
 */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { randomBelow, seededRandom } from "../../../game/core/random.ts";
import { GAME_NAMES } from "../../../game/level/games.ts";
import { levelFrom } from "../../../game/level/read.ts";
import { launchBrowser } from "../../support/browser.ts";
import { button, downloadedLevel } from "../../support/editor.ts";
import { startServer } from "../../support/servers/server.ts";
import { firstShippedId } from "../../support/site.ts";

const SEEDS = Number(Deno.env.get("LINKSHOT_SEEDS") ?? 1);
const ROUNDS = SEEDS > 1 ? 3 : 1;
const DEEDS = 30;

const KEYS = `b e f l r o i v s m x y g a 1 2 3 4 5 7 9 [ ] , . + - Shift+R Shift+M Enter Space
  Escape Delete Backspace ArrowLeft ArrowUp Shift+ArrowRight Shift+ArrowDown Control+ArrowUp
  Control+a Control+c Control+x Control+v Control+d Control+z Control+z Control+y`.split(/\s+/);
/** Ricochet's rope, pin, switch, gate, portal, shield, glass, sandbag and ready-made pieces. */
const MACHINERY = [..."ttnwdohlbppp"];
const TEXTS = [
  "",
  " ",
  "0",
  "1",
  "3",
  "12",
  "45",
  "100",
  "6m",
  "-",
  "-2",
  "0.3",
  "2.30",
  "2:",
  "TI0",
  "SZ",
];
const CONTROLS = "main :is(button, input[type=checkbox]):enabled:visible";
const FIELDS = ":is(input[type=text], textarea):enabled:visible";

function createDeeds(page: Page, game: string, seed: number): (() => Promise<string>)[] {
  const random = seededRandom(seed);
  const pick = (items) => items[randomBelow(random, items.length)];
  const { mouse, keyboard } = page;

  async function placeOnCanvas(): Promise<[number, number]> {
    const { x, y, width, height } = (await page.locator(".surface canvas").last().boundingBox())!;
    // Half of the presses go near the floor, where a room's things are.
    const down = random() < 0.5 ? random() : 0.65 + random() * 0.2;
    return [Math.round(x + random() * width), Math.round(y + down * height)];
  }

  /** Clicks where an element is, without Playwright's wait for it to hold still. */
  async function clickOne(selector: string, clickCount = 1): Promise<string> {
    const target = await page.locator(selector).evaluateAll((all, share) => {
      const chosen = all[Math.floor(share * all.length)];
      chosen.scrollIntoView({ block: "nearest" });
      const name = chosen.labels?.[0]?.textContent ?? chosen.ariaLabel ?? chosen.textContent;
      return { name, ...chosen.getBoundingClientRect().toJSON() };
    }, random());
    await mouse.click(target.x + target.width / 2, target.y + target.height / 2, { clickCount });
    return target.name;
  }

  async function key(): Promise<string> {
    const name = pick(KEYS);
    await keyboard.press(name);
    return `press ${name}`;
  }

  async function click(): Promise<string> {
    const [place, shift] = [await placeOnCanvas(), random() < 0.2];
    if (shift) await keyboard.down("Shift");
    await mouse.click(...place);
    if (shift) await keyboard.up("Shift");
    return `${shift ? "Shift-" : ""}click ${place}`;
  }

  async function drag(): Promise<string> {
    const [from, by, to] = [await placeOnCanvas(), await placeOnCanvas(), await placeOnCanvas()];
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...by);
    const midway = random() < 0.5 ? await key() : "";
    await mouse.move(...to);
    await mouse.up();
    return `drag ${from} ${by} ${midway} ${to}`;
  }

  async function type(): Promise<string> {
    const [name, text] = [await clickOne(FIELDS), pick(TEXTS)];
    await keyboard.press("Control+a");
    await (text ? keyboard.type(text) : keyboard.press("Backspace"));
    const then = pick([click, click, drag, control, "Enter", "Tab", "Control+s"]);
    const after = typeof then === "string" ? (await keyboard.press(then), then) : await then();
    return `type "${text}" in ${name}, then ${after}`;
  }

  async function control(): Promise<string> {
    const count = pick([1, 1, 2]);
    return `click ${await clickOne(CONTROLS, count)} ×${count}`;
  }

  /** Uses one of a room's machines at once, and then goes back to moving things. */
  async function build(): Promise<string> {
    const tool = pick(MACHINERY);
    await page.getByRole("application").focus();
    await keyboard.press(tool);
    const used = [await pick([click, drag])(), await click()];
    await keyboard.press("v");
    return `press ${tool}, ${used.join(", ")}, press v`;
  }

  const deeds = [key, key, key, click, click, drag, drag, type, type, control, control];
  return game === "ricochet" ? [...deeds, build, build, build] : deeds;
}

/** Leaves whatever dialog or replay a random click opened. */
async function backToCanvas(page: Page): Promise<void> {
  while (
    await page.locator(".surface canvas").count() === 0 || await page.locator("dialog").count() > 0
  ) {
    await page.keyboard.press("Escape");
  }
}

/** The level as its file holds it, which the reader must take. */
async function levelOn(page: Page): Promise<object> {
  // This click takes the focus from a field, which may be refused; the next is then let through.
  await page.locator(".editor-bar .status span").first().click();
  const { solution: _, ...level } = await downloadedLevel(page);
  await levelFrom(level);
  return level;
}

Deno.test("random use of an editor meets no error, lost draft or failed undo", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  for (const game of GAME_NAMES) {
    for (let seed = 1; seed <= SEEDS; seed++) {
      await t.step(`${game}, seed ${seed}`, async () => {
        const page = await browser.open(
          `${server.url}/editor/#/level/${await firstShippedId(game)}`,
        );
        await using _profile = page.context();
        const done: string[] = [];
        page.on("pageerror", () => console.error(`After:\n${done.slice(-10).join("\n")}`));
        const deeds = createDeeds(page, game, seed);
        const choose = seededRandom(seed, 1);
        const expect = async (level, what) =>
          assert.deepEqual(await levelOn(page), level, `${what}, after:\n${done.join("\n")}`);
        let before = await levelOn(page);
        let undone = 0;

        for (let round = 0; round < ROUNDS; round++) {
          for (let count = 0; count < DEEDS; count++) {
            done.push(await deeds[randomBelow(choose, deeds.length)]());
            await backToCanvas(page);
          }
          const after = await levelOn(page);
          let steps = 0;
          for (; await button(page, "Undo").first().isEnabled(); steps++) {
            await page.keyboard.press("Control+z");
          }
          await expect(before, "Undo did not restore the level");
          undone += steps;
          while (steps-- > 0) await page.keyboard.press("Control+y");
          await expect(after, "Redo did not restore the level");
          await page.reload();
          await expect(before = after, "A reload changed the level");
          done.length = 0;
        }
        assert.ok(undone >= 3, "The random deeds made next to no edits.");
      });
    }
  }
});
