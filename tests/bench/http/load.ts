/**
 * A process that asks a loopback port for one path over 50 kept-alive connections, and prints a
 * `Load`. It speaks raw HTTP, since `fetch` costs more than either server and would hide the gap.
 */

export interface Load {
  perSecond: number;
  errors: number;
}

const CONNECTIONS = 50;
const DURATION_MS = 1500;

const [port, path, expected] = Deno.args;
const encoder = new TextEncoder();
const decoder = new TextDecoder();
const request = encoder.encode(`GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\n\r\n`);
let answers = 0;
let errors = 0;

async function readResponse(connection: Deno.Conn, buffer: Uint8Array): Promise<string> {
  for (let length = 0;;) {
    const read = await connection.read(buffer.subarray(length));
    if (!read) throw new Error("The server closed the connection.");
    const text = decoder.decode(buffer.subarray(0, length += read));
    if (text.endsWith(expected)) return text;
    const body = text.indexOf("\r\n\r\n") + 4;
    if (body > 3 && length - body >= Number(text.match(/content-length: (\d+)/i)?.[1])) return "";
  }
}

async function keepAsking(connection: Deno.Conn, until: number): Promise<void> {
  const buffer = new Uint8Array(65_536);
  while (performance.now() < until) {
    await connection.write(request);
    if ((await readResponse(connection, buffer)).startsWith("HTTP/1.1 200")) answers++;
    else errors++;
  }
}

const connections = await Promise.all(
  Array.from({ length: CONNECTIONS }, () => Deno.connect({ hostname: "127.0.0.1", port: +port })),
);
const start = performance.now();
await Promise.all(
  connections.map((it) => keepAsking(it, start + DURATION_MS).catch(() => errors++)),
);
const perSecond = answers / (performance.now() - start) * 1000;
console.log(JSON.stringify({ perSecond, errors } satisfies Load));
