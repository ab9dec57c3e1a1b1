/** Whether going from level to level leaks: the page's heap after 200 changes, against 20. */
import type { Page } from "playwright-core";
import { launchBrowser } from "../support/browser.ts";
import { button, waitForTitle, waitForVerdict } from "../support/editor.ts";
import { ROOT, startServer } from "../support/server.ts";
import type { Figure } from "./figure.ts";

/** Ten levels of all three games, so that both readings are taken on the same one. */
const LEVELS = Object.entries({ "link-1-orchard": 4, "ricochet-1-": 3, "blocks-1-": 3 }).flatMap(
  ([prefix, count]) => {
    const folder =
      [...Deno.readDirSync(`${ROOT}levels`)].find(({ name }) => name.startsWith(prefix))!.name;
    const read = (file: string) =>
      JSON.parse(Deno.readTextFileSync(`${ROOT}levels/${folder}/${file}`));
    return (read("pack.json").levels as string[]).slice(0, count).map((file) => {
      const { game, title } = read(file);
      return { id: `${game}.${file.replace(".json", "")}`, title: title as string };
    });
  },
);

type Change = (page: Page, level: typeof LEVELS[number]) => Promise<void>;

const inGame: Change = async (page, { id, title }) => {
  await page.evaluate((hash) => location.hash = hash, `#/play/${id}`);
  await page.getByRole("heading", { name: title, level: 1 }).waitFor();
  await button(page, /^(Start|Resume)$/).click();
};

const inEditor: Change = async (page, { id, title }) => {
  await page.evaluate((hash) => location.hash = hash, `#/level/${id}`);
  await waitForTitle(page, `${title} (remix)`);
  await waitForVerdict(page);
};

export default async function (): Promise<Figure[]> {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const figures: Figure[] = [];
  for (
    const [name, path, change] of [["game", "/", inGame], ["editor", "/editor/", inEditor]] as const
  ) {
    const page = await browser.open(server.url + path);
    const devtools = await page.context().newCDPSession(page);
    const megabytes: number[] = [];
    for (let count = 1; count <= 200; count++) {
      await change(page, LEVELS[count % LEVELS.length]);
      if (count !== 20 && count !== 200) continue;
      await devtools.send("HeapProfiler.collectGarbage");
      megabytes.push((await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6);
    }
    await page.close();
    const [early, late] = megabytes;
    figures.push({
      what: `heap after 200 level changes, in the ${name}`,
      measured: `${late.toFixed(2)} MB`,
      baseline: `${early.toFixed(2)} MB after 20`,
      result: `${(100 * (late / early - 1)).toFixed(1)}% more`,
      target: "within 10%",
      met: late <= early * 1.1,
    });
  }
  return figures;
}
