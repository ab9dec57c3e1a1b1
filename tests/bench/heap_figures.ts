/** Whether going from level to level leaks: the data of the page and its worker after 200 changes, against 20. */
import assert from "node:assert/strict";
import type { CDPSession, Page } from "playwright-core";
import { launchBrowser } from "../support/browser.ts";
import { button, waitForTitle, waitForVerdict } from "../support/editor.ts";
import { ROOT, startServer } from "../support/servers/server.ts";
import type { Figure } from "./figure.ts";
import { LOOKING_MS } from "./frames.ts";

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
    const readings: Reading[] = [];
    for (let count = 1; count <= 200; count++) {
      await change(page, LEVELS[count % LEVELS.length]);
      if (count === 20 || count === 200) {
        await page.waitForTimeout(LOOKING_MS);
        readings.push(await readData(devtools));
      }
    }
    await page.close();
    const [early, late] = readings;
    const growth = (late.page + late.worker) / (early.page + early.worker) - 1;
    figures.push({
      what: `Data on the heap after 200 level changes, in the ${name}`,
      measured: inWords(late),
      baseline: `${inWords(early)}, after 20`,
      result: `${(100 * growth).toFixed(1)}% more`,
      target: "within 10%",
      met: growth <= 0.1,
    });
  }
  return figures;
}

/** In bytes. */
interface Reading {
  page: number;
  worker: number;
}

function inWords({ page, worker }: Reading): string {
  return `${(page / 1e6).toFixed(2)} MB, and ${(worker / 1e6).toFixed(2)} MB in its workers`;
}

async function readData(devtools: CDPSession): Promise<Reading> {
  const page = dataIn(await snapshotOfPage(devtools));
  const { targetInfos } = await devtools.send("Target.getTargets");
  const workers = targetInfos.filter(({ type }) => type === "worker");
  assert.ok(
    [1, 2].includes(workers.length),
    "Expected the solver's worker, and a painter at most.",
  );
  let worker = 0;
  for (const { targetId } of workers) worker += dataIn(await snapshotOfWorker(devtools, targetId));
  return { page, worker };
}

/** Taking a snapshot collects the garbage first. */
async function snapshotOfPage(devtools: CDPSession): Promise<string> {
  let text = "";
  const collect = ({ chunk }: { chunk: string }): string => text += chunk;
  devtools.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", collect);
  return text;
}

/** Playwright gives a worker no session of its own, so its messages go through the page's. */
async function snapshotOfWorker(devtools: CDPSession, targetId: string): Promise<string> {
  const { sessionId } = await devtools.send("Target.attachToTarget", { targetId });
  const taken = Promise.withResolvers<void>();
  let text = "";
  function hear({ message }: { message: string }): void {
    const { id, error, method, params } = JSON.parse(message);
    if (method === "HeapProfiler.addHeapSnapshotChunk") text += params.chunk;
    else if (error) taken.reject(new Error(error.message));
    else if (id) taken.resolve();
  }
  devtools.on("Target.receivedMessageFromTarget", hear);
  const message = JSON.stringify({ id: 1, method: "HeapProfiler.takeHeapSnapshot" });
  await devtools.send("Target.sendMessageToTarget", { sessionId, message });
  await taken.promise;
  devtools.off("Target.receivedMessageFromTarget", hear);
  await devtools.send("Target.detachFromTarget", { sessionId });
  return text;
}

/**
 * Leaves out `code`, which the engine goes on compiling as functions warm up, and what is `native`,
 * which belongs to the browser and lies outside the script heap.
 */
function dataIn(snapshot: string): number {
  const { nodes, snapshot: { meta } } = JSON.parse(snapshot);
  const { node_fields: fields, node_types: [types] } = meta;
  const size = fields.indexOf("self_size");
  let data = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (!["code", "native"].includes(types[nodes[at]])) data += nodes[at + size];
  }
  return data;
}
