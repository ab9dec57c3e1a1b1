/**
 * Freezes what a release computes, with that release's own code and dependencies:
 *
 *     deno run -A --config CHECKOUT/deno.json tests/release/freeze.ts CHECKOUT FOLDER
 */
import { join, resolve } from "node:path";
import { evidenceOf } from "./evidence.ts";
import { SHARED_LEVELS } from "./games.ts";

const [checkout, folder] = Deno.args.map((path) => resolve(path));
await Deno.mkdir(folder, { recursive: true });
for (const [name, observe] of Object.entries(await evidenceOf(checkout))) {
  const text = JSON.stringify(await observe(SHARED_LEVELS), null, 1);
  await Deno.writeTextFile(join(folder, `${name}.json`), `${text}\n`);
}
