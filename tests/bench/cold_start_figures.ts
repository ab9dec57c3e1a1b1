/** From a link in a new profile to a started level on a slow network, beside one plain download. */
import { encodeShare } from "../../game/level/share.ts";
import { launchBrowser, type TestBrowser } from "../support/browser.ts";
import { bytesIn, FILLER, type Network, startRelay } from "../support/first_load.ts";
import { ROOT, startServer } from "../support/servers/server.ts";
import { type Figure, percentile } from "./figure.ts";

const SLOW: Network = { bitsPerSecond: 1_600_000, roundTripMs: 150 };
const ROUNDS = 5;

interface Start {
  ms: number;
  bytes: number;
  responses: number;
  oneFileMs: number;
}

export default async function (): Promise<Figure[]> {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const routes = [
    "play/link.classic",
    `shared/${await shareOf("link-1-orchard/classic")}`,
    "play/ricochet.first-bounce",
    `shared/${await shareOf("ricochet-1-dry-gulch/first-bounce")}`,
  ];
  const samples = routes.map((): Start[] => []);
  // In the first round the server compresses its files.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, route] of routes.entries()) {
      const start = await coldStart(browser, server.url, route);
      if (round > 0) samples[index].push(start);
    }
  }
  const [link, sharedLink, room, sharedRoom] = samples.map((starts) => {
    const median = percentile(starts.map(({ ms }) => ms), 50);
    return starts.find(({ ms }) => ms === median)!;
  });
  return [
    linkFigure("a cold link", link),
    linkFigure("a cold share link", sharedLink),
    roomFigure("a cold link", room, link),
    roomFigure("a cold share link", sharedRoom, sharedLink),
  ];
}

async function shareOf(name: string): Promise<string> {
  return encodeShare(JSON.parse(await Deno.readTextFile(`${ROOT}levels/${name}.json`)));
}

/** Counts from the first request until the board is in play. */
async function coldStart(browser: TestBrowser, site: string, route: string): Promise<Start> {
  using relay = await startRelay(site, SLOW);
  const page = await browser.open("about:blank");
  await using _profile = page.context();
  await page.addInitScript(startAtOnce);
  const reported = page.waitForEvent("console", (line) => line.text().startsWith("started "));
  await page.goto(`${relay.url}/#/${route}`, { waitUntil: "commit" });
  const startedAt = Number((await reported).text().split(" ")[1]);
  const arrived = relay.passed.filter(({ doneAt = Infinity }) => doneAt <= startedAt);
  const bytes = bytesIn(arrived);
  await page.close();

  using idle = await startRelay(site, SLOW);
  await (await fetch(idle.url + FILLER + bytes)).arrayBuffer();
  const oneFileMs = Date.now() - idle.passed[0].askedAt;
  return { ms: startedAt - arrived[0].askedAt, bytes, responses: arrived.length, oneFileMs };
}

/** Runs in the page: presses Start as soon as it is drawn, without a test's own delays. */
function startAtOnce(): void {
  requestAnimationFrame(function look() {
    if (document.querySelector(".board-area:not(.blurred)")) {
      return console.log(`started ${Date.now()}`);
    }
    [...document.querySelectorAll("button")].find((it) => it.textContent.startsWith("Start"))
      ?.click();
    requestAnimationFrame(look);
  });
}

function inWords({ ms, bytes, responses }: Start): string {
  return `${ms} ms; ${(bytes / 1000).toFixed(1)} kB in ${responses} responses`;
}

function linkFigure(from: string, start: Start): Figure {
  const ratio = start.ms / start.oneFileMs;
  return {
    what: `from ${from} to a started Link level, at 1.6 Mbit/s and 150 ms`,
    measured: inWords(start),
    baseline: `${start.oneFileMs} ms for those bytes as one file`,
    result: `${ratio.toFixed(2)}× the time`,
    target: "at most 2×",
    met: ratio <= 2,
  };
}

function roomFigure(from: string, start: Start, link: Start): Figure {
  const ratio = start.ms / link.ms;
  return {
    what: `from ${from} to a started Ricochet level, on the same network`,
    measured: inWords(start),
    baseline: `${link.ms} ms for Link; ${start.oneFileMs} ms as one file`,
    result: `${ratio.toFixed(2)}× Link's time; ${
      (start.ms / start.oneFileMs).toFixed(2)
    }× one file`,
    target: "at most 1.3× Link's time",
    met: ratio <= 1.3,
  };
}
