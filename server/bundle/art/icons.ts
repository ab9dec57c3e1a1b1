import type { Plugin } from "esbuild";
import { readFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { ROOT } from "../project.ts";

const INDEX = join(ROOT, "node_modules", "lucide-preact", "dist", "esm", "lucide-preact.mjs");

/**
 * Through the package's index, the first screen would carry the icons of every screen. So each
 * module gets an index of its own, with just the icons that it names.
 */
export const ownIcons: Plugin = {
  name: "own icons",
  async setup(build) {
    const lines = (await readFile(INDEX, "utf8")).split("\n");
    build.onResolve(
      { filter: /^lucide-preact$/ },
      ({ importer }) => ({
        path: relative(ROOT, importer),
        namespace: "icons",
        sideEffects: false,
      }),
    );
    build.onLoad({ filter: /./, namespace: "icons" }, async ({ path }) => {
      const source = await readFile(join(ROOT, path), "utf8");
      const names = source.match(/{[^{}]*}(?= from "lucide-preact")/g)!.join().match(/\w+/g)!;
      const isNamed = new RegExp(` as (${names.join("|")})[ ,]`);
      const contents = lines.filter((line) => isNamed.test(line)).join("\n");
      return { contents, resolveDir: dirname(INDEX) };
    });
  },
};
