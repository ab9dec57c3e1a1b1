/** Drives the editor's frame as an author would. Drawing is in the helpers of each workspace. */
import { Buffer } from "node:buffer";
import type { Locator, Page } from "playwright-core";
import type { TestBrowser } from "./browser.ts";

export interface TestFile {
  name: string;
  content: string | Uint8Array;
  type?: string;
}

type Step = (
  name: string,
  route: string,
  test: (page: Page) => Promise<void>,
  options?: Parameters<TestBrowser["open"]>[1],
) => Promise<boolean>;

/** Gives the function that runs a step of a test on one of the editor's routes, in a new profile. */
export function editorSteps(t: Deno.TestContext, browser: TestBrowser, site: string): Step {
  return (name, route, test, options) =>
    t.step(name, async () => {
      const page = await browser.open(`${site}/editor/${route}`, options);
      await using _profile = page.context();
      await test(page);
    });
}

/** A small Link level with a title, as a file's JSON. */
export function sampleLevel(title: string, fields: object = {}): object {
  return { game: "link", title, board: ["AB", "AB"], ...fields };
}

export function levelFile(title: string, fields?: object): TestFile {
  return { name: `${title}.json`, content: JSON.stringify(sampleLevel(title, fields)) };
}

/** Saves a level through the API, and gives its id. */
export async function postLevel(site: string, level: object): Promise<string> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${site}/api/levels`, {
    method: "POST",
    headers,
    body: JSON.stringify(level),
  });
  return (await response.json()).id;
}

export async function fetchLevel(site: string, id: string): Promise<Record<string, unknown>> {
  return await (await fetch(`${site}/api/levels/${id}`)).json();
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** A field of the editor's own screen or, given a dialog, of that. */
export function field(within: Page | Locator, name: string): Locator {
  return within.getByRole("textbox", { name, exact: true });
}

export function dialog(page: Page, name: string | RegExp): Locator {
  return page.getByRole("dialog", { name, exact: true });
}

export async function setField(page: Page, name: string, text: string): Promise<void> {
  await field(page, name).fill(text);
  await field(page, name).blur();
}

export async function waitForTitle(page: Page, title: string): Promise<void> {
  await page.waitForFunction(
    (title) => document.querySelector<HTMLInputElement>(".editor-bar input")?.value === title,
    title,
  );
}

/** Waits for the verdict of the level as it is now. */
export function waitForVerdict(page: Page, verdict: string | RegExp = /^Winnable/): Promise<void> {
  return page.locator('.verdict[aria-busy="false"]').getByRole("heading", { name: verdict })
    .waitFor();
}

/** Waits until the top bar says where the work is kept, and no draft is still being written. */
export function waitForStatus(page: Page, status: string | RegExp): Promise<void> {
  return page.locator('.editor-bar .status[aria-busy="false"]').getByText(status, { exact: true })
    .waitFor();
}

/** Presses Save and gives the level's id. */
export async function saveLevel(page: Page): Promise<string> {
  await button(page, "Save").click();
  await waitForStatus(page, /^Saved/);
  return decodeURIComponent(page.url().split("#/level/")[1]);
}

/** Opens the library at one of its shelves, such as "Drafts". */
export async function openShelf(page: Page, shelf: string): Promise<Locator> {
  const library = dialog(page, "Levels");
  if (!await library.isVisible()) await button(page, "Levels").click();
  await button(library, shelf).click();
  return library;
}

/** The card of a level in a list. */
export function card(within: Locator, title: string): Locator {
  return within.getByRole("listitem").filter({
    has: within.page().getByText(title, { exact: true }),
  });
}

/** Waits until a list holds just these levels, in this order. */
export async function waitForCards(page: Page, titles: string[]): Promise<void> {
  await page.waitForFunction(
    (titles) => {
      const shown = [...document.querySelectorAll("dialog .level-tile strong")].map((title) =>
        title.textContent
      );
      return JSON.stringify(shown) === JSON.stringify(titles) &&
        !!document.querySelector("dialog :is(.level-grid, .empty-list)");
    },
    titles,
  );
}

export async function chooseFromMenu(page: Page, name: string): Promise<void> {
  await button(page, "Menu").click();
  await button(dialog(page, "Menu"), name).click();
}

/** Presses a button that hands over a file, and gives the file. */
export async function downloadFrom(
  control: Locator,
): Promise<{ name: string; content: Uint8Array; text: string }> {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  const content = await Deno.readFile(await download.path());
  return { name: download.suggestedFilename(), content, text: new TextDecoder().decode(content) };
}

/** The open level, as its downloaded file holds it. */
export async function downloadedLevel(page: Page): Promise<Record<string, unknown>> {
  await button(page, "Share").click();
  const { text } = await downloadFrom(button(page, "Level file (JSON)"));
  await button(dialog(page, "Share"), "Close").click();
  return JSON.parse(text);
}

/** Answers the file picker that `open` brings up. */
export async function pickFiles(
  page: Page,
  open: () => Promise<void>,
  ...files: TestFile[]
): Promise<void> {
  const picker = page.waitForEvent("filechooser");
  // The browser has to hear that pickers are being answered before a key brings one up.
  await page.title();
  await open();
  await (await picker).setFiles(files.map(({ name, content, type = "text/plain" }) => (
    { name, mimeType: type, buffer: Buffer.from(content) }
  )));
}

export async function dropFiles(page: Page, ...files: TestFile[]): Promise<void> {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const { name, bytes, type } of files) {
      transfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
    }
    return transfer;
  }, files.map(({ name, content, type }) => ({ name, type, bytes: [...Buffer.from(content)] })));
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Pastes through the real clipboard. */
export async function pasteText(page: Page, text: string): Promise<void> {
  await page.context().grantPermissions(["clipboard-write", "clipboard-read"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}
