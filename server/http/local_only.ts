/** The guard of the default, one-person mode, which trusts whoever reaches it. */
import type { MiddlewareHandler } from "hono";
import { message } from "../../game/core/message.ts";
import { LibraryError } from "../../game/library/library_error.ts";

const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/**
 * A foreign `Host` is a name that was pointed at this machine, a foreign `Origin` is another
 * site's page in the user's browser, and a forwarding header is a proxy letting others in.
 */
export const localOnly: MiddlewareHandler = (c, next) => {
  const { headers } = c.req.raw;
  const host = headers.get("Host") ?? new URL(c.req.url).host;
  const origin = headers.get("Origin");
  if (!LOOPBACK_HOST.test(host) || headers.has("X-Forwarded-For") || headers.has("Forwarded")) {
    throw new LibraryError("forbidden", message("server.foreignHost"));
  }
  if (origin !== null && origin !== `http://${host.toLowerCase()}`) {
    throw new LibraryError("forbidden", message("server.foreignOrigin"));
  }
  return next();
};
