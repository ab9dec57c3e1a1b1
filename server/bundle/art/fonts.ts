import type { Plugin } from "esbuild";
import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
// @ts-types="@types/subset-font"
import subsetFont from "subset-font";
import { ROOT } from "../project.ts";

const LATIN_1 = String.fromCodePoint(...Array(256).keys());
/** All of Latin-1's letters, and the signs that are in common use. */
const KEPT = `${LATIN_1.replace(/[\xa1-\xbf]/g, "")}¡¿«»·°Œœ–—‘’“”…•€−↑↓`;
const WEIGHT = /\?weight=(\d+)$/;

/** Both apps use the same fonts. */
const trimmed = new Map<string, Promise<Uint8Array>>();

/**
 * The font is the largest thing on the first screen. So a style sheet asks for single weights of
 * it, as in `font.woff2?weight=800`, and each keeps only what Western European text needs. Any
 * other character comes from the system's font, as Chinese does.
 */
export const trimmedFonts: Plugin = {
  name: "trimmed fonts",
  setup(build) {
    build.onResolve({ filter: WEIGHT }, async ({ path, kind, resolveDir }) => {
      const file = await build.resolve(path.replace(WEIGHT, ""), { kind, resolveDir });
      // The namespace keeps the weights of one file apart.
      return {
        path: relative(ROOT, file.path).replaceAll("\\", "/"),
        namespace: WEIGHT.exec(path)![1],
        errors: file.errors,
      };
    });
    build.onLoad({ filter: /\.woff2$/ }, async ({ path, namespace: weight }) => ({
      contents: await trimmed.getOrInsertComputed(weight + path, () => trim(path, Number(weight))),
      loader: "file",
    }));
  },
};

async function trim(path: string, wght: number): Promise<Uint8Array> {
  const keepFeatures = ["kern"];
  const options = { targetFormat: "woff2" as const, variationAxes: { wght }, keepFeatures };
  return subsetFont(await readFile(join(ROOT, path)), KEPT, options);
}
