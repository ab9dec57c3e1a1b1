import type { Context } from "hono";

/**
 * Who sent a request. Each proxy appends the address that it heard from to `X-Forwarded-For`, so
 * only the last `proxies` entries are true: a client can write anything before them.
 */
export function clientOf(c: Context, proxies: number): string {
  return clients.getOrInsertComputed(c, () => readClient(c, proxies));
}

/** A request's address is gone once its sender hangs up, so the first reading is kept. */
const clients = new WeakMap<Context, string>();

function readClient(c: Context, proxies: number): string {
  const forwarded = c.req.header("X-Forwarded-For")?.split(",") ?? [];
  const { remoteAddr } = c.env as Deno.ServeHandlerInfo<Deno.NetAddr>;
  return networkOf([...forwarded, remoteAddr.hostname].at(-1 - proxies) ?? remoteAddr.hostname);
}

/** An address without its port. IPv6 counts by the /64, since one household holds all of that. */
export function networkOf(written: string): string {
  const address = written.trim().replace(/^\[(.*)\](:\d+)?$/, "$1");
  const ipv4 = address.match(/^(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)(:\d+)?$/i);
  if (ipv4) return ipv4[1];
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).map((group) => parseInt(group, 16)).join(":");
}
