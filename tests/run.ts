/** Runs the tests, or those named, once there is a browser and a database for them. */
import { ensureChromium } from "./support/chromium.ts";
import { ensurePostgres } from "./support/servers/postgres.ts";

await ensureChromium();
await ensurePostgres();
const args = ["test", "-A", "--no-check", "--parallel", ...Deno.args];
const { code } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
Deno.exit(code);
