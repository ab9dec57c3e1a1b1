/** Levels from a user's own words and photos, from the paste to the win. */
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { finish } from "../../../game/core/search.ts";
import solver from "../../../game/link/solver.ts";
import { call } from "../../support/servers/api.ts";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import {
  button,
  card,
  dialog,
  downloadedLevel,
  downloadFrom,
  field,
  pasteText,
  pickFiles,
  setField,
  waitForCards,
  waitForStatus,
} from "../../support/editor.ts";
import { clickLinkCells, readLinkBoard, solveLinkBoard } from "../../support/grids/link.ts";
import { dropPhotos, redCorners, SECRET, withoutWebp } from "../../support/photos.ts";
import { link, startGame, winLinkLevel } from "../../support/player.ts";
import { startServer } from "../../support/servers/server.ts";

const WORDS = (
  "cat 猫,dog 狗,fish 鱼,bird 鸟,horse 马,elephant 大象,giraffe 长颈鹿,panda 熊猫,apple 苹果," +
  "banana 香蕉,watermelon 西瓜,rice 米饭,teacher 老师,student 学生,library 图书馆,book 书," +
  "good morning 早上好,thank you 谢谢,goodbye 再见,friend 朋友"
).split(",").map((pair) => pair.split(/ (?=\S+$)/));
const LIST = WORDS.map((pair) => pair.join(" = ")).join("\n");
const shots = (count, more = {}) =>
  Array.from({ length: count }, (_, at) => ({ name: `IMG_${1000 + at}.JPG`, ...more }));

Deno.test("own words and photos", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();

  await t.step("become one pack, which is won by touch in another profile", async () => {
    const page = await browser.open(`${server.url}/editor/`);
    await field(page, "Words, one pair on each line").click();
    await pasteText(page, LIST);
    await waitForCards(page, ["My words 1", "My words 2"]);
    await dropPhotos(page, [
      { name: "Grandma_Li.jpg", width: 4032 },
      { name: "IMG_7.HEIC", text: "ftypheic" },
      { name: "notes.pdf", text: "%PDF\0" },
      ...shots(5),
    ]);
    await page.getByText("A pack of 3 levels, all proven winnable").waitFor();
    await page.getByText(/^IMG_7\.HEIC is a HEIC photo/).waitFor();
    await page.getByText(/^notes\.pdf/).waitFor();
    await assertAccessible(page);
    const file = await downloadFrom(button(page, "Download"));
    const { levels } = JSON.parse(file.text);
    assert.deepEqual(levels.flatMap(({ pairs }) => pairs ?? []), WORDS);
    const [{ text, picture }, second] = levels[2].faces;
    assert.deepEqual([text, second.text, levels[2].faces.length], ["Grandma Li", "Photo 2", 6]);
    assert.deepEqual(await redCorners(page, picture), [true, true, false, false]);
    assert.doesNotMatch(atob(picture.split(",")[1]), new RegExp(`Exif|${SECRET}`));

    await page.reload();
    await button(page, "Go on with “My words and photos”").click();
    await waitForCards(page, ["My words 1", "My words 2", "My photos"]);
    await page.context().close();

    const phone = await browser.open(server.url, {
      phone: true,
      viewport: { width: 360, height: 640 },
    });
    await pickFiles(phone, () => button(phone, "Open file").tap(), file);
    await link(phone, "My words 1").tap();
    for (const isLast of [false, false, true]) {
      const result = await winLinkLevel(phone);
      if (!isLast) await link(result, "Next level").click();
    }
    await phone.context().close();
  });

  await t.step("a level that is edited or saved stays one level, and is in the pack", async () => {
    // The other steps would take these levels' cards on the home page for their own.
    await using server = await startServer();
    const page = await browser.open(`${server.url}/editor/#/start`);
    await using _profile = page.context();
    const saved = async () => (await call(server, "GET /api/levels?q=My words")).json.levels;
    async function goOn() {
      await button(page, "New").click();
      await button(page, "Go on with “My words”").click();
      await page.getByText("A pack of 2 levels, all proven winnable").waitFor();
    }
    async function saveAll() {
      await button(page, "Save 2 levels").click();
      await button(page, "Saved 2 of 2").waitFor();
    }
    await field(page, "Words, one pair on each line").click();
    await pasteText(page, LIST);
    await card(dialog(page, /./), "My words 1").getByRole("button").first().click();
    await setField(page, "Lives", "9");
    await waitForStatus(page, /^Draft kept/);
    await page.reload();
    await goOn();
    const { levels } = JSON.parse((await downloadFrom(button(page, "Download"))).text);
    assert.equal(levels[0].lives, 9);
    await saveAll();
    const ids = (await saved()).map(({ id }) => id).sort();

    await dialog(page, /./).getByRole("textbox").first().fill(`${LIST.trimEnd()}!`);
    await saveAll();
    assert.deepEqual((await saved()).map(({ id }) => id).sort(), ids);
    await card(dialog(page, /./), "My words 2").getByRole("button").first().click();
    await waitForStatus(page, /^Saved/);
    assert.match(JSON.stringify((await downloadedLevel(page)).pairs.at(-1)), /!"\]$/);
  });

  await t.step("a list can lose its header, or be read as a grid", async () => {
    const page = await browser.open(`${server.url}/editor/#/new/link`);
    await using _profile = page.context();
    await page.locator(".verdict").waitFor();
    await pasteText(page, "word\tmeaning\ncat\tgato\ndog\tperro");
    await page.getByText("The header row: word, meaning.").waitFor();
    await page.getByRole("switch", { name: "The first row is a header" }).uncheck();
    await page.getByText(/^3 pairs/).waitFor();
    await button(page, "Read it as a grid").click();
    await page.getByText("Grid → Link").waitFor();
    await button(page, "Read it as a word list").click();
    await button(page, "Play").click();
    await winLinkLevel(page);
  });

  await t.step("52 of the worst photos fit a level without WebP, and travel", async () => {
    const page = await browser.open(server.url, { prepare: withoutWebp });
    await using _profile = page.context();
    await button(page, "Open file").waitFor();
    await dropPhotos(page, shots(52, { width: 240, isNoisy: true }));
    await dialog(page, "Reading your photos").getByRole("progressbar").waitFor();
    await startGame(page);
    assert.match(page.url(), /#\/opened\/\w{1,40}$/);
    await clickLinkCells(page, (await solveLinkBoard(page)).slice(0, 2));
    const { rows } = await readLinkBoard(page);
    await page.reload();
    await button(page, /^Resume/).click();
    assert.deepEqual((await readLinkBoard(page)).rows, rows);

    await page.goto(page.url().replace("#", "editor/#"));
    await button(page, "Share").click();
    await page.getByText(/too large for a link/).waitFor();
    await button(page, "Save and get the link").click();
    const id = (await field(page, "Share link").inputValue()).split("#/play/")[1];
    const { json: level } = await call(server, `GET /api/levels/${id}`);
    assert.ok(level.faces.length === 52 && JSON.stringify(level).length > 1_000_000);
    const replay = { ...finish(solver.solve(level, 7)).proof, format: 2, level };
    const score = await call(server, `POST /api/levels/${id}/scores`, { name: "Li", replay });
    assert.equal(score.status, 201, score.json.error?.message);
    level.faces[3].picture = level.faces[3].picture.replace("jpeg", "png");
    const { status, json } = await call(server, "POST /api/levels", level);
    assert.deepEqual([status, json.error.path], [422, "faces[3].picture"]);
  });

  await t.step("a dropped level at the size limit opens, and survives a reload", async () => {
    const page = await browser.open(server.url);
    await using _profile = page.context();
    const padding = randomBytes(1_570_000).toString("base64");
    const content = JSON.stringify({ game: "link", board: ["AA", "BB"], padding });
    await pickFiles(page, () => button(page, "Open file").click(), { name: "a.json", content });
    await button(page, "Start").waitFor();
    assert.ok(page.url().length < 100);
    await page.reload();
    await winLinkLevel(page);
  });

  await t.step("on the player, photos join the pack that a list has just made", async () => {
    const page = await browser.open(server.url);
    await using _profile = page.context();
    await button(page, "Open file").waitFor();
    await pasteText(page, LIST);
    await link(page, "My words 2").waitFor();
    await dropPhotos(page, shots(2));
    await link(page, "My photos").waitFor();
    const { levels } = JSON.parse((await downloadFrom(button(page, "Download"))).text);
    assert.deepEqual(levels.map(({ solution }) => solution.moves.length), [10, 10, 10]);
  });
});
