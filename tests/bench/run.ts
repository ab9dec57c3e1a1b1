/** Measures every `*_figures.ts`, or those whose names hold one of the words given, as a table. */
import { cpus } from "node:os";
import { ensureChromium } from "../support/chromium.ts";
import type { Figure } from "./figure.ts";

const files = [...Deno.readDirSync(import.meta.dirname!)]
  .map(({ name }) => name)
  .filter((name) => name.endsWith("_figures.ts"))
  .sort();
const chosen = files.filter((name) =>
  !Deno.args.length || Deno.args.some((word) => name.includes(word))
);
if (chosen.length === 0) {
  console.error(`No benchmark matches. There are: ${files.join(", ")}.`);
  Deno.exit(2);
}

await ensureChromium();
console.log(`Deno ${Deno.version.deno} on ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log("| what | measured | baseline | result | target | met |\n" + "| --- ".repeat(6) + "|");
for (const file of chosen) {
  const figures: Figure[] = await (await import(`./${file}`)).default();
  for (const { what, measured, baseline, result, target, met } of figures) {
    console.log(
      `| ${[what, measured, baseline, result, target, met ? "yes" : "**no**"].join(" | ")} |`,
    );
  }
}
