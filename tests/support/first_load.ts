/** A relay that counts what a page and its worker really receive, and can be a slow network. */
import { Buffer } from "node:buffer";
import { createServer, type IncomingHttpHeaders, request } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { TestBrowser } from "./browser.ts";
import { readLinkBoard } from "./grids/link.ts";
import { link, startGame } from "./player.ts";

/** For the first Link level, in compressed bytes. */
export const FIRST_LOAD_BUDGET = 130_000;
/** The relay answers this path itself, with as many bytes as follow it. */
export const FILLER = "/filler/";

const PACKET_BYTES = 1400;

export interface Network {
  bitsPerSecond: number;
  roundTripMs: number;
}

export interface Relayed {
  path: string;
  bytes: number;
  /** Whether the browser may keep it for good. */
  forGood: boolean;
  /** By `Date.now`. */
  askedAt: number;
  doneAt?: number;
}

export interface Relay extends Disposable {
  url: string;
  passed: Relayed[];
}

/** On a `network`, each answer starts a round trip late, and all share the one line. */
export async function startRelay(target: string, network?: Network): Promise<Relay> {
  const passed: Relayed[] = [];
  let lineFreeAt = 0;

  async function turnFor(bytes: number, since: number): Promise<number> {
    if (!network) return since;
    const sentAt = lineFreeAt = Math.max(lineFreeAt, since) + bytes * 8000 / network.bitsPerSecond;
    await sleep(Math.max(0, sentAt - Date.now()));
    return sentAt;
  }

  const relay = createServer(async (incoming, outgoing) => {
    const path = incoming.url!;
    const record: Relayed = { path, bytes: 0, forGood: false, askedAt: Date.now() };
    passed.push(record);
    const sent = { ...incoming.headers, host: new URL(target).host, origin: target };
    const [{ status, headers, body }] = await Promise.all([
      path.startsWith(FILLER) ? filler(path) : answerTo(target + path, sent),
      sleep(network?.roundTripMs ?? 0),
    ]);
    record.forGood = /immutable/.test(headers["cache-control"] ?? "");
    outgoing.writeHead(status, headers);
    // Packets follow the line's own clock, so that a late timer does not slow the line.
    for (
      let at = 0, since = Date.now();
      at < body.length && !outgoing.destroyed;
      at += PACKET_BYTES
    ) {
      const packet = body.subarray(at, at + PACKET_BYTES);
      since = await turnFor(packet.length, since);
      record.bytes += packet.length;
      outgoing.write(packet);
    }
    outgoing.end();
    record.doneAt = Date.now();
  });
  await new Promise<void>((resolve) => relay.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    passed,
    [Symbol.dispose]: () => relay.close().closeAllConnections(),
  };
}

interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Uint8Array;
}

function filler(path: string): Answer {
  return { status: 200, headers: {}, body: new Uint8Array(Number(path.slice(FILLER.length))) };
}

/** With its body as it was sent, which `fetch` would decompress. */
function answerTo(url: string, headers: IncomingHttpHeaders): Promise<Answer> {
  return new Promise((resolve) => {
    request(url, { headers }, async (answer) => {
      const body = Buffer.concat(await answer.toArray());
      resolve({ status: answer.statusCode!, headers: answer.headers, body });
    }).on("error", () => resolve({ status: 502, headers: {}, body: new Uint8Array() })).end();
  });
}

export function bytesIn(passed: Relayed[]): number {
  return passed.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Runs in the page, so that its delayed loads never come, however slow the test is. */
export function holdClocks(): void {
  const { setTimeout } = globalThis;
  performance.now = () => 0;
  Object.assign(globalThis, {
    setTimeout: (run: () => void, ms = 0) => ms < 1000 ? setTimeout(run, ms) : 0,
  });
}

/** All that a new visitor is sent, from the home page until the first Link level has started. */
export async function firstLoad(browser: TestBrowser, site: string): Promise<Relayed[]> {
  using relay = await startRelay(site);
  const page = await browser.open(relay.url, { prepare: (page) => page.addInitScript(holdClocks) });
  await using _profile = page.context();
  // The home page is given the time to load all that it will, however fast the machine is.
  await link(page, "Play").waitFor();
  await page.waitForLoadState("networkidle");
  await link(page, "Play").click();
  await startGame(page);
  await readLinkBoard(page);
  return relay.passed;
}
