import { Hono } from "hono";
import { parseArgs } from "node:util";
import { cachedSite } from "../bundle/cache.ts";
import { siteRoutes } from "../http/site_routes.ts";
import { loadSite } from "../site.ts";

export default async function serve(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { port: { type: "string", default: "8000" }, data: { type: "string" } },
  });
  const app = new Hono().route("/", siteRoutes(loadSite(await cachedSite())));
  await Deno.serve({
    hostname: "127.0.0.1",
    port: Number(values.port),
    onListen: ({ port }) => console.log(`Linkshot is at http://127.0.0.1:${port}/`),
  }, app.fetch).finished;
  return 0;
}
