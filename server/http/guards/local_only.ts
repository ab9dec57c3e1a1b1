/** The guard of the default, one-person mode, which trusts whoever gets past it. */
import type { Context } from "hono";
import { type Message, message } from "../../../game/core/message.ts";

const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const FORWARDING = ["x-forwarded-for", "forwarded", "x-real-ip", "x-forwarded-host", "via"];

/**
 * Why a request is not the user's own, or nothing if it is. A foreign `Host` is a name that was
 * pointed at this machine, a forwarding header is a proxy letting others in, and a foreign `Origin`
 * is another site's page in the user's browser.
 */
export function whyForeign({ headers }: Request): Message | undefined {
  const host = headers.get("Host") ?? "";
  if (!LOOPBACK_HOST.test(host) || FORWARDING.some((name) => headers.has(name))) {
    return message("server.foreignHost");
  }
  const origin = headers.get("Origin");
  if (origin !== null && origin !== `http://${host.toLowerCase()}`) {
    return message("server.foreignOrigin");
  }
}

export function isFromThisMachine(c: Context): boolean {
  const { remoteAddr } = c.env as Deno.ServeHandlerInfo<Deno.NetAddr>;
  return /^((::ffff:)?127\.|::1$)/.test(remoteAddr.hostname) &&
    !FORWARDING.some((name) => c.req.header(name));
}
