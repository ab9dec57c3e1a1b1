/**
 * Servers on a real PostgreSQL: live races, and lists of many levels. With LINKSHOT_RACES set, it
 * puts that many races on one server instead, to find what a process holds.
 */
import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { bearer, call, listAll, listPage, publish } from "../support/servers/api.ts";
import { host, join as joinAs } from "../support/servers/challenge_api.ts";
import { tempFolder } from "../support/folders.ts";
import { type Cluster, query, startCluster } from "../support/servers/postgres.ts";
import { eventually } from "../support/programs.ts";
import { ROOT, startServer, type TestServer } from "../support/servers/server.ts";
import { type Figure, percentile } from "./figure.ts";
import type { Racer, Tally } from "./http/racers.ts";
import { connectTo } from "./http/raw_client.ts";

const ON_ONE_SERVER = Deno.env.get("LINKSHOT_RACES");
const RACES = Number(ON_ONE_SERVER ?? 40);
const FIELD = 25;
const LEVELS = ON_ONE_SERVER ? 100 : 1000;
const READ_SECONDS = 10;
const LIST_ROUNDS = 200;

const levelNumber = (number: number): object => (
  {
    game: "link",
    title: `Level ${number}`,
    timeLimit: 100 + number,
    board: Array(6).fill("????????"),
  }
);

export default async function (): Promise<Figure[]> {
  using cluster = await startCluster({ durable: true });
  const database = await cluster.newDatabase();
  const options = { database, args: ["--proxies", "1"], env: { LINKSHOT_ADMIN_TOKEN: "admin" } };
  await using one = await startServer(options);
  await using other = await startServer(options);
  const admin = { ...one, headers: bearer("admin") };
  const paths = await Array.fromAsync(
    { length: LEVELS },
    async (_, n) => (await publish(admin, levelNumber(n))).path,
  );
  const isAssessed = async (): Promise<boolean> =>
    (await listAll(one, "limit=1000")).every((it) => it.assessed);
  await eventually("the verdicts", isAssessed).catch(() => eventually("the verdicts", isAssessed));
  if (ON_ONE_SERVER) return [await racing([one, one], paths)];
  const races = await racing([one, other], paths);
  await other.stop();
  return [races, ...await listing(cluster, one)];
}

async function racing(servers: TestServer[], paths: string[]): Promise<Figure> {
  const racers: Racer[] = [];
  for (let number = 0; number < RACES; number++) {
    // Each race is a class behind one address, under the usual limits.
    const school = { ...servers[number % 2], headers: { "X-Forwarded-For": `192.0.2.${number}` } };
    const race = await host(school, { level: levelNumber(number), live: true });
    for (let seat = 0; seat < FIELD; seat++) {
      const { playerKey } = await joinAs(school, race, `Player ${seat}`);
      racers.push({
        port: portOf(servers[seat % 2]),
        path: race.path,
        key: playerKey,
        field: FIELD,
      });
    }
    await call(school, `POST ${race.path}/start`, undefined, race.key);
  }
  await using folder = await tempFolder();
  const file = join(folder.path, "racers.json");
  await Deno.writeTextFile(file, JSON.stringify(racers));

  for (const server of servers) for (const path of paths) await call(server, `GET ${path}`);
  const before = await readTimes(servers, paths);
  const args = ["run", "-A", "tests/bench/http/racers.ts", file, `${READ_SECONDS + 4}`];
  const { stdout } = new Deno.Command(Deno.execPath(), { args, cwd: ROOT, stdout: "piped" })
    .spawn();
  const lines = stdout.pipeThrough(new TextDecoderStream()).values();
  await lines.next();
  const busy = await readTimes(servers, paths);
  const { refused, dropped }: Tally = JSON.parse((await Array.fromAsync(lines)).join(""));
  const idle = [...before, ...await readTimes(servers, paths)];

  const ratio = percentile(busy, 50) / percentile(idle, 50);
  const shown = (times: number[]): string =>
    `${percentile(times, 50).toFixed(2)} ms (95th percentile ${percentile(times, 95).toFixed(1)})`;
  return {
    what: `reading a level while ${
      racers.length.toLocaleString("en")
    } players in ${RACES} races report to ${ON_ONE_SERVER ? "one server" : "two servers"}`,
    measured: shown(busy),
    baseline: `${shown(idle)} when idle`,
    result: `${ratio.toFixed(2)}× the time; ${dropped} dropped, ${refused} reports refused`,
    target: "at most 2×, none dropped",
    met: ratio <= 2 && dropped + refused === 0,
  };
}

/** Reads one level after another, from each server in turn. */
async function readTimes(servers: TestServer[], paths: string[]): Promise<number[]> {
  const clients = await Promise.all(servers.map((server) => connectTo(portOf(server))));
  const times: number[] = [];
  for (
    const end = performance.now() + READ_SECONDS * 1000;
    performance.now() < end;
    await pause(5)
  ) {
    const start = performance.now();
    const answer = await clients[times.length % 2].ask(`GET ${paths[times.length % paths.length]}`);
    times.push(performance.now() - start);
    assert.match(answer, /^HTTP\/1.1 200/);
  }
  return times;
}

async function listing(cluster: Cluster, few: TestServer): Promise<Figure[]> {
  await using many = await startServer({ database: await cluster.newDatabase() });
  await fillListing(many, await query(few.database!, "SELECT * FROM listing"), 100);
  const figures: Figure[] = [];
  for (const server of [few, many]) await query(server.database!, VARY);
  for (const sort of ["new", "played", "liked", "hard"]) {
    const queries = await Array.fromAsync(
      [[many, 50], [few, 0.5]] as const,
      async ([server, thousands]) => {
        let after = "";
        for (let seen = 0; seen < thousands; seen += 0.5) {
          after = (await listPage(server, `sort=${sort}&limit=500&after=${after}`)).next!;
        }
        return [`sort=${sort}`, `sort=${sort}&after=${after}`];
      },
    );
    const totals = [0, 0];
    for (let round = 0; round < LIST_ROUNDS; round++) {
      for (const [index, server] of [many, few].entries()) {
        const start = performance.now();
        assert.equal((await listPage(server, queries[index][round % 2])).levels.length, 50);
        totals[index] += (performance.now() - start) / LIST_ROUNDS;
      }
    }
    figures.push({
      what: `a page of 100,000 levels in PostgreSQL, sorted by \`${sort}\``,
      measured: `${totals[0].toFixed(2)} ms`,
      baseline: `${totals[1].toFixed(2)} ms out of 1,000`,
      result: `${(totals[0] / totals[1]).toFixed(2)}× the time`,
      target: "at most 2×",
      met: totals[0] <= 2 * totals[1],
    });
  }
  return figures;
}

/** Saving and solving so many would take an hour, so the rows of those that were saved are copied. */
async function fillListing(
  { database }: TestServer,
  rows: object[],
  copies: number,
): Promise<void> {
  await query(
    database!,
    `INSERT INTO listing (shelf, id, modified, games, playable, assessed, verdict, content, basis, entry, search)
     SELECT shelf, id || copy, modified, games, playable, assessed, verdict, content, basis, entry, search
     FROM json_populate_recordset(NULL::listing, $1), generate_series(1, ${copies}) AS copy`,
    [JSON.stringify(rows)],
  );
}

const VARY = `SELECT setseed(0.5);
  UPDATE listing SET plays = 1000 * random() ^ 8, likes = 100 * random() ^ 8, difficulty = random();
  ANALYZE listing`;

function portOf({ url }: TestServer): number {
  return Number(new URL(url).port);
}
