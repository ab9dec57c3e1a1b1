/** Runs the tests, or those named, once there is a browser and a database for them. */
import { siteFolder } from "../server/places.ts";
import { ensureChromium } from "./support/chromium.ts";
import { BUILDS_VARIABLE, folderUntilExit } from "./support/servers/builds.ts";
import { ensurePostgres } from "./support/servers/postgres.ts";

await ensureChromium();
await ensurePostgres();
// Otherwise each of the first files to start would build the same site.
if (Deno.args.length === 0) await siteFolder();
const env = {
  [BUILDS_VARIABLE]: folderUntilExit(),
  // One more than the cores, since a test spends some of its time waiting for a game or a frame.
  DENO_JOBS: Deno.env.get("DENO_JOBS") ?? String(navigator.hardwareConcurrency + 1),
};
const args = ["test", "-A", "--no-check", "--parallel", ...Deno.args];
const { code } = await new Deno.Command(Deno.execPath(), { args, env }).spawn().status;
Deno.exit(code);
