/** What a new visitor downloads from the home page until the first Link level has been started. */
import { launchBrowser } from "../support/browser.ts";
import { bytesIn, FIRST_LOAD_BUDGET, firstLoad } from "../support/first_load.ts";
import { startServer } from "../support/servers/server.ts";
import type { Figure } from "./figure.ts";

export default async function (): Promise<Figure[]> {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const bodies = await firstLoad(browser, server.url);
  const bytes = bytesIn(bodies);
  const hashed = bodies.filter(({ path }) => path.startsWith("/assets/"));
  const cached = hashed.filter(({ forGood }) => forGood).length;
  return [{
    what: "bytes until the first Link level is playable, art and font included",
    measured: `${(bytes / 1000).toFixed(1)} kB in ${bodies.length} responses`,
    baseline: "",
    result: `${cached} of ${hashed.length} hashed files cached for good`,
    target: "130 kB, compressed",
    met: bytes <= FIRST_LOAD_BUDGET && cached === hashed.length,
  }];
}
