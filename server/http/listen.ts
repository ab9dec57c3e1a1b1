import { setTimeout as delay } from "node:timers/promises";
import type { App } from "./app.ts";

export interface Listener {
  port: number;
  /** Lets the requests under way finish, for a few seconds at most. */
  stop(): Promise<void>;
}

const STOP_PATIENCE_MS = 5000;

export function listen(app: App, hostname: string, port: number): Listener {
  // Deno's own shutdown cuts off a body that is still arriving, so writes are waited for first.
  const writes = new Set<Promise<unknown>>();
  const server = Deno.serve({ hostname, port, onListen() {} }, (request, info) => {
    const response = app(request, info);
    if (request.method !== "GET") {
      const write: Promise<unknown> = Promise.allSettled([response]).then(() =>
        writes.delete(write)
      );
      writes.add(write);
    }
    return response;
  });
  return {
    port: server.addr.port,
    stop: () =>
      Promise.race([Promise.all(writes).then(() => server.shutdown()), delay(STOP_PATIENCE_MS)]),
  };
}
