/** `deno task build` */
import { join } from "node:path";
import { ifFound, writeFiles } from "../files.ts";
import { buildSite } from "./site.ts";
import { SERVICE_WORKER, withServiceWorker } from "./static_site.ts";
import { runTask } from "./task.ts";

await runTask("Builds a site for any static host.", "dist/site", async (folder) => {
  const site = await withServiceWorker(await buildSite("static"));
  // Only an earlier build's own files are cleared away.
  if (await ifFound(Deno.stat(join(folder, SERVICE_WORKER)))) {
    await ifFound(Deno.remove(join(folder, "assets"), { recursive: true }));
  }
  await writeFiles(folder, site);
  return folder;
});
