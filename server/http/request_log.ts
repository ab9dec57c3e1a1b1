/** A line for each request, which holds no key, code, name or address. */
import type { App } from "./app.ts";

/** A challenge's code lets anyone in, a level's id holds its title, and a like names a browser. */
const PRIVATE = /(^\/api\/(?:challenges|levels|packs)|\/likes)\/[^/]+/g;

export function logged(app: App, write: (line: string) => void): App {
  return async (request, info) => {
    const [date, start] = [new Date().toISOString(), performance.now()];
    const { method, url } = request;
    const response = await app(request, info);
    const path = (URL.parse(url)?.pathname ?? "-").replace(PRIVATE, "$1/*").slice(0, 200);
    write(
      `${date} ${method} ${path} ${response.status} ${(performance.now() - start).toFixed(1)} ms`,
    );
    return response;
  };
}
