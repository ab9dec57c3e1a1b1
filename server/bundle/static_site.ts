/** The site for a host that only serves files. */
import { createHash } from "node:crypto";
import { PICTURES_FOLDER } from "../../game/ui/page/picture_files.ts";
import type { Release } from "../../static/service_worker.ts";
import { digest } from "../digest.ts";
import { bundle } from "./esbuild.ts";
import type { Files } from "./project.ts";
import { OLDEST_BROWSERS } from "./scripts.ts";

export const SERVICE_WORKER = "service_worker.js";

/** Adds the service worker that keeps these files. It keeps built-in pictures only once used. */
export async function withServiceWorker(site: Files): Promise<Files> {
  const release: Release = { id: digest(...site.values()).slice(0, 16), pages: {}, files: {} };
  for (const [path, bytes] of site) {
    if (path.startsWith(PICTURES_FOLDER)) continue;
    if (path.endsWith(".html")) release.pages[path] = new TextDecoder().decode(bytes);
    else release.files[path] = `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
  }
  const { files } = await bundle({
    entryPoints: ["static/service_worker.ts"],
    outfile: SERVICE_WORKER,
    format: "iife",
    minify: true,
    target: OLDEST_BROWSERS,
    define: { RELEASE: JSON.stringify(release) },
  });
  return new Map([...site, ...files]);
}
