/** Runs the tests, or those named, once there is a browser for them. */
import { ensureChromium } from "./support/chromium.ts";

await ensureChromium();
const args = ["test", "-A", "--no-check", "--parallel", ...Deno.args];
const { code } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
Deno.exit(code);
