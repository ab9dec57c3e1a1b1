/**
 * Uses a release's pages in Chromium, on its server and as a static site, and freezes what is then
 * stored: the server's data folder, and the browser's localStorage and IndexedDB. The pages are
 * driven by the release's own test helpers.
 *
 *     deno run -A --config CHECKOUT/deno.json tests/release/freeze_visits.ts CHECKOUT FOLDER
 */
import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [checkout, folder] = Deno.args.map((path) => resolve(path));
const HELPERS = "api browser deno editor folders link player ricochet server static_host";
// Each release sorts its helpers into other folders.
const support = join(checkout, "tests/support");
const modules = readdirSync(support, { recursive: true })
  .filter((path) => HELPERS.split(" ").some((name) => basename(path) === `${name}.ts`))
  .map((path) => import(pathToFileURL(join(support, path)).href));
const use = Object.assign({}, ...await Promise.all(modules));
const { button, dialog, link } = use;

const ROOM = {
  game: "ricochet",
  title: "Yard",
  objects: [{ type: "hero", x: 3, y: 0.9 }, { type: "bandit", x: 9, y: 0.9 }],
};

/** Makes levels as an author would. Gives the id of the one called "Mine". */
async function design(page, site): Promise<string> {
  async function open(title, fields?): Promise<void> {
    await page.goto("about:blank");
    await page.goto(`${site}editor/#/start`);
    await button(page, "Heart").waitFor();
    await use.dropFiles(page, use.levelFile(title, fields));
    await use.waitForTitle(page, title);
    await use.waitForVerdict(page);
  }
  await open("First try", { board: ["AA", "BB"], timeLimit: 100 });
  const id = await use.saveLevel(page);
  await use.setField(page, "Title", "Mine");
  await use.waitForStatus(page, /^Draft kept/);
  await use.saveLevel(page);
  await button(page, "Share").click();
  await button(page, "Add to pack").click();
  await page.getByText(/^Your pack has/).first().waitFor();
  await page.keyboard.press("Escape");
  await use.setField(page, "Author", "Unsaved author");
  await use.waitForStatus(page, /^Draft kept/);

  await open("Binned");
  await use.saveLevel(page);
  await button(use.card(await use.openShelf(page, "Saved"), "Binned"), "Delete").click();
  await use.waitForCards(page, ["Mine"]);

  // Its reader's warnings are stored with it, and `theme` is a key that format 1 does not know.
  await open("Sketch", { format: 1, board: ["AABB", "CC"], theme: "mine" });
  await use.setField(page, "Lives", "7");
  await use.waitForStatus(page, /^Draft kept/);
  return id;
}

/** Wins some levels and leaves a game of each kind paused. Gives what the player saw. */
async function play(page, site, id) {
  async function visit(route): Promise<void> {
    await page.goto("about:blank");
    await page.goto(site + route);
  }
  async function win(): Promise<string> {
    await use.winLinkLevel(page);
    return await use.shownScore(page);
  }
  async function pause() {
    await page.keyboard.press("Escape");
    await dialog(page, "Paused").waitFor();
    return { score: await use.shownScore(page), clock: await use.shownClock(page) };
  }
  const bests = {};
  for (const route of [`#/play/${id}`, "#/play/link.first-pairs", "#/daily/link/2026-12-01"]) {
    await visit(route);
    bests[route] = await win();
    if (route.startsWith("#/play")) await use.enterScore(page, "Ana");
  }

  await visit("");
  await link(page, "Daily board").waitFor();
  const levels = [use.sampleLevel("Packed pairs", { board: ["AACC"] }), ROOM];
  const content = JSON.stringify({ title: "From a friend", levels });
  await use.dropFiles(page, { name: "pack.json", content });
  await link(page, "Packed pairs").click();
  await button(page, "Start").waitFor();
  bests[new URL(page.url()).hash] = await win();

  const paused = {};
  await visit("#/play/link.picnic");
  await use.startGame(page);
  await use.clickLinkCells(page, (await use.solveLinkBoard(page)).slice(0, 4));
  const { rows } = await use.readLinkBoard(page);
  paused.link = { ...await pause(), rows };

  await visit(`#/play/${await firstId("ricochet")}`);
  await use.startGame(page);
  await use.waitForRest(page);
  const room = JSON.parse(await Deno.readTextFile(await firstFile("ricochet")));
  await use.shoot(page, room, 17_000);
  const bullets = await page.locator(".bullets").getAttribute("aria-label");
  paused.ricochet = { ...await pause(), bullets };

  await visit("#/play/blocks.open-ground");
  await use.startGame(page);
  await button(page, "Pause").waitFor();
  for (const key of ["ArrowLeft", "Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
  paused.blocks = await pause();

  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Music" }).click();
  await page.getByLabel("Tune").selectOption({ index: 1 });
  await use.setField(page, "Key repeat: delay", "123");
  await button(page, /^Left: /).click();
  await page.keyboard.press("j");
  await button(page, "Left: J").waitFor();
  return { id, bests, paused };
}

async function firstFile(game): Promise<string> {
  const packs = [...Deno.readDirSync(join(checkout, "levels"))].map(({ name }) => name).sort();
  const pack = join(checkout, "levels", packs.find((name) => name.startsWith(game)));
  return join(pack, JSON.parse(await Deno.readTextFile(join(pack, "pack.json"))).levels[0]);
}

async function firstId(game): Promise<string> {
  return `${game}.${/([\w-]+)\.json$/.exec(await firstFile(game))[1]}`;
}

async function freezeVisit(name, site): Promise<void> {
  await using browser = await use.launchBrowser();
  const page = await browser.open("about:blank");
  page.setDefaultTimeout(30_000);
  const seen = await play(page, site, await design(page, site));
  await page.goto("about:blank");
  const { origins: [{ origin: _origin, ...stored }] } = await page.context()
    .storageState({ indexedDB: true });
  await Deno.writeTextFile(join(folder, `${name}.json`), `${JSON.stringify({ seen, stored })}\n`);
}

{
  const data = join(folder, "data");
  await Deno.remove(data, { recursive: true }).catch(() => {});
  const env = { LINKSHOT_ADMIN_TOKEN: "a-token-for-this-test" };
  await using server = await use.startServer({ data, args: ["--public"], env });
  await freezeVisit("visit_to_server", `${server.url}/`);
}
await using site = await use.tempFolder();
await use.runTask(["build", "--out", join(site.path, "site")]);
await using host = use.hostStatically(join(site.path, "site"));
await freezeVisit("visit_to_static_site", host.url);
