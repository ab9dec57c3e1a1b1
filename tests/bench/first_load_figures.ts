/** What a new visitor downloads from the home page until the first Link level has been started. */
import { createServer, request } from "node:http";
import { launchBrowser } from "../support/browser.ts";
import { readLinkBoard } from "../support/link.ts";
import { link, startGame } from "../support/player.ts";
import { startServer } from "../support/server.ts";
import type { Figure } from "./figure.ts";

const BUDGET = 130_000;

export default async function (): Promise<Figure[]> {
  await using server = await startServer();
  await using browser = await launchBrowser();
  // A relay counts what the page and its worker really receive.
  const bodies: { path: string; bytes: number; forGood: boolean }[] = [];
  const relay = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, host: new URL(server.url).host, origin: server.url };
    request(server.url + incoming.url, { headers }, (answer) => {
      const body = {
        path: incoming.url!,
        bytes: 0,
        forGood: /immutable/.test(answer.headers["cache-control"] ?? ""),
      };
      bodies.push(body);
      answer.on("data", (chunk) => body.bytes += chunk.length);
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers));
    }).end();
  });
  await new Promise<void>((resolve) => relay.listen(0, "127.0.0.1", resolve));
  const page = await browser.open(
    `http://127.0.0.1:${(relay.address() as { port: number }).port}/`,
  );
  await link(page, "Play").click();
  await startGame(page);
  await readLinkBoard(page);
  await page.close();
  relay.close();

  const bytes = bodies.reduce((sum, body) => sum + body.bytes, 0);
  const hashed = bodies.filter(({ path }) => path.startsWith("/assets/"));
  const cached = hashed.filter(({ forGood }) => forGood).length;
  return [{
    what: "bytes until the first Link level is playable, art and font included",
    measured: `${(bytes / 1000).toFixed(1)} kB in ${bodies.length} responses`,
    baseline: "",
    result: `${cached} of ${hashed.length} hashed files cached for good`,
    target: "130 kB, compressed",
    met: bytes <= BUDGET && cached === hashed.length,
  }];
}
