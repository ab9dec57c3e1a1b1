/** Reading and listing saved levels over HTTP. Servers and load are processes of their own. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { call, listAll, listPage } from "../support/servers/api.ts";
import { runDeno, startWith } from "../support/deno.ts";
import { tempFolder } from "../support/folders.ts";
import { eventually } from "../support/programs.ts";
import { startServer, type TestServer } from "../support/servers/server.ts";
import { type Figure, percentile } from "./figure.ts";
import type { Load } from "./http/load.ts";

const IDS = 1000;
const READ_ROUNDS = 5;
const LIST_ROUNDS = 300;

const LEVEL = { game: "link", timeLimit: 240, lives: 4, board: Array(8).fill("??????????") };

export default async function (): Promise<Figure[]> {
  return [await reading(), ...await listing()];
}

async function reading(): Promise<Figure> {
  await using folder = await tempFolder();
  await using server = await serverWith(join(folder.path, "levels"), IDS);
  await eventually(
    "the verdicts",
    async () => (await listAll(server, "limit=1000")).every((it) => it.assessed),
  );
  const body = await (await fetch(`${server.url}/api/levels/0`)).text();
  await using bare = await startWith([
    "run",
    "-N",
    "tests/bench/http/bare_server.ts",
    body,
    `${IDS}`,
  ]);

  const loads: Load[][] = [[], []];
  for (let round = 0; round <= READ_ROUNDS; round++) {
    for (const [index, { url }] of [server, bare].entries()) {
      const args = ["run", "--allow-net=127.0.0.1", "tests/bench/http/load.ts"];
      const { stdout } = await runDeno([...args, new URL(url).port, `${IDS}`], {
        signal: AbortSignal.timeout(30_000),
      });
      loads[index].push(JSON.parse(stdout));
    }
  }
  // The first round is the warm-up.
  const [ours, baseline] = loads.map((all) =>
    percentile(all.slice(1).map((it) => it.perSecond), 50)
  );
  const errors = loads[0].reduce((sum, load) => sum + load.errors, 0);
  const rate = (perSecond: number): string =>
    `${Math.round(perSecond).toLocaleString("en")} a second`;
  return {
    what: "reading 1,000 levels in turn over HTTP, 50 connections",
    measured: rate(ours),
    baseline: `${rate(baseline)} from bare Deno.serve`,
    result: `${(ours / baseline).toFixed(2)} of it, ${errors} errors`,
    target: "0.5 or better, no errors",
    met: ours >= baseline / 2 && errors === 0,
  };
}

async function listing(): Promise<Figure[]> {
  await using folder = await tempFolder();
  await using many = await serverWith(join(folder.path, "many"), 10_000);
  await using few = await serverWith(join(folder.path, "few"), 1000);
  const servers = [many, few];
  const halfway = await Promise.all([cursorAfter(many, 5000), cursorAfter(few, 500)]);
  return [
    await timeLists("listing a page of levels out of 10,000", servers, ["", ""]),
    await timeLists("the same, halfway down", servers, halfway.map((after) => `after=${after}`)),
    await timeLists(
      "the same, each time just after a save",
      servers,
      ["", ""],
      (server) =>
        call(server, "POST /api/levels", LEVEL).then(({ json }) =>
          call(server, `DELETE /api/levels/${json.id}`)
        ),
    ),
  ];
}

async function serverWith(data: string, count: number): Promise<TestServer> {
  await Deno.mkdir(data);
  for (let number = 0; number < count; number++) {
    const text = JSON.stringify({ ...LEVEL, title: `Level ${number}` });
    Deno.writeTextFileSync(join(data, `${number}.json`), text);
  }
  const server = await startServer({ data });
  assert.equal((await listAll(server, "limit=1000")).length, count);
  return server;
}

async function cursorAfter(server: TestServer, count: number): Promise<string> {
  let after = "";
  for (let seen = 0; seen < count; seen += 500) {
    after = (await listPage(server, `limit=500&after=${after}`)).next!;
  }
  return after;
}

/** The mean, so that the server's occasional look through the whole folder counts. */
async function timeLists(
  what: string,
  servers: TestServer[],
  queries: string[],
  before?: (server: TestServer) => Promise<unknown>,
): Promise<Figure> {
  const totals = [0, 0];
  for (let round = 0; round < LIST_ROUNDS; round++) {
    for (const [index, server] of servers.entries()) {
      await before?.(server);
      const start = performance.now();
      await listPage(server, queries[index]);
      totals[index] += performance.now() - start;
    }
  }
  const [many, few] = totals.map((total) => total / LIST_ROUNDS);
  return {
    what,
    measured: `${many.toFixed(2)} ms`,
    baseline: `${few.toFixed(2)} ms out of 1,000`,
    result: `${(many / few).toFixed(2)}× the time`,
    target: "at most 2×",
    met: many <= 2 * few,
  };
}
