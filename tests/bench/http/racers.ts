/**
 * A process of players who follow their races and report once a second. It takes a JSON file of
 * `Racer`s and a number of reports, prints a line once all are under way, and then a `Tally`.
 */
import { setTimeout as pause } from "node:timers/promises";
import { connectTo } from "./raw_client.ts";

export interface Racer {
  port: number;
  path: string;
  key: string;
  /** How many are in the race, this one included. */
  field: number;
}

export interface Tally {
  refused: number;
  /** Players who did not hear the last report of everybody in their race. */
  dropped: number;
}

const racers: Racer[] = JSON.parse(await Deno.readTextFile(Deno.args[0]));
const reports = Number(Deno.args[1]);
const tally: Tally = { refused: 0, dropped: racers.length };

async function listen(events: AsyncGenerator<string>, field: number): Promise<void> {
  let [finished, rest] = [0, ""];
  for await (const text of events) {
    const parts = (rest + text).split('"progress":1,');
    rest = parts.at(-1)!.slice(-20);
    if ((finished += parts.length - 1) === field) return void tally.dropped--;
  }
}

const listening: Promise<void>[] = [];
const clients = await Array.fromAsync(racers, async ({ port, path, field }) => {
  const events = (await connectTo(port)).stream(`${path}/events`);
  await events.next();
  listening.push(listen(events, field).catch(() => {}));
  return await connectTo(port);
});
const start = performance.now();
setTimeout(() => console.log("under way"), 2000);
await Promise.all(racers.map(async ({ path, key }, index) => {
  for (let count = 1; count <= reports; count++) {
    await pause(
      Math.max(0, start + (count - 1 + index / racers.length) * 1000 - performance.now()),
    );
    const body = JSON.stringify({ level: 0, progress: count / reports, score: count * 10 });
    const answer = await clients[index].ask(
      `POST ${path}/progress`,
      `Authorization: Bearer ${key}\r\n`,
      body,
    ).catch(() => "");
    if (!answer.startsWith("HTTP/1.1 204")) tally.refused++;
  }
}));
// A server that falls behind drops its players as surely as one that hangs up.
await Promise.race([
  Promise.all(listening),
  pause(Math.max(0, start + (reports + 2) * 1000 - performance.now())),
]);
console.log(JSON.stringify(tally));
Deno.exit();
