/** Whether going from level to level leaks: the page's heap after 200 changes, against 20. */
import type { CDPSession, Page } from "playwright-core";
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
    const readings: Heap[] = [];
    for (let count = 1; count <= 200; count++) {
      await change(page, LEVELS[count % LEVELS.length]);
      if (count === 20 || count === 200) readings.push(await readHeap(devtools));
    }
    await page.close();
    const [early, late] = readings;
    const growth = (part: keyof Heap): string =>
      `${(100 * (late[part] / early[part] - 1)).toFixed(1)}%`;
    figures.push({
      what: `heap after 200 level changes, in the ${name}`,
      measured: `${(late.all / 1e6).toFixed(2)} MB`,
      baseline: `${(early.all / 1e6).toFixed(2)} MB after 20`,
      result: `${growth("all")} more; ${growth("data")} without compiled code`,
      target: "within 10%",
      met: late.all <= early.all * 1.1,
    });
  }
  return figures;
}

/** In bytes. The engine goes on compiling as functions warm up, which `data` leaves out. */
interface Heap {
  all: number;
  data: number;
}

async function readHeap(devtools: CDPSession): Promise<Heap> {
  await devtools.send("HeapProfiler.collectGarbage");
  const all = (await devtools.send("Runtime.getHeapUsage")).usedSize;
  let text = "";
  const collect = ({ chunk }: { chunk: string }): string => text += chunk;
  devtools.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", collect);

  const { nodes, snapshot: { meta: { node_fields: fields, node_types: [types] } } } = JSON.parse(
    text,
  );
  let data = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    // What is `native` belongs to the browser, and lies outside the script heap.
    if (!["code", "native"].includes(types[nodes[at]])) {
      data += nodes[at + fields.indexOf("self_size")];
    }
  }
  return { all, data };
}
