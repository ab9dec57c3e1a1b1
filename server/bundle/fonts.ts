import type { Plugin } from "esbuild";
import { readFile } from "node:fs/promises";
// @ts-types="@types/subset-font"
import subsetFont from "subset-font";

const LATIN_1 = String.fromCodePoint(...Array(256).keys());
const KEPT = `${LATIN_1}Œœ–—‘’“”…•€−↑↓`;

/** Both apps use the same font. */
const trimmed = new Map<string, Promise<Uint8Array>>();

/**
 * The font is the largest file of the first screen, so it keeps only what Western European text
 * needs. Any other character comes from the system's font, as Chinese does.
 */
export const trimmedFonts: Plugin = {
  name: "trimmed fonts",
  setup(build) {
    build.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      contents: await trimmed.getOrInsertComputed(path, trim),
      loader: "file",
    }));
  },
};

async function trim(path: string): Promise<Uint8Array> {
  return subsetFont(await readFile(path), KEPT, { targetFormat: "woff2" });
}
