/**
 * A process that reads the levels `0` to `count - 1` in turn from a loopback port, over 50
 * connections, and prints a `Load`.
 */
import { connectTo } from "./raw_client.ts";

export interface Load {
  perSecond: number;
  errors: number;
}

const CONNECTIONS = 50;
const DURATION_MS = 1500;

const [port, count] = Deno.args.map(Number);
const clients = await Promise.all(Array.from({ length: CONNECTIONS }, () => connectTo(port)));
let [asked, answers, errors] = [0, 0, 0];
const start = performance.now();
await Promise.all(clients.map(async ({ ask }) => {
  while (performance.now() < start + DURATION_MS) {
    const id = asked++ % count;
    const text = await ask(`GET /api/levels/${id}`).catch(() => "");
    if (text.startsWith("HTTP/1.1 200") && text.includes(`"Level ${id}"`)) answers++;
    else errors++;
  }
}));
const perSecond = answers / (performance.now() - start) * 1000;
console.log(JSON.stringify({ perSecond, errors } satisfies Load));
