/**
 * Keeps the first screen's code in a few files. esbuild makes a file for each set of entry points
 * that shares some code, which gives dozens of tiny ones that compress badly. If every script that
 * is loaded later imports all of the first screen, there is only one such set. The page has that
 * code already, so the imports cost nothing.
 */
import type { Metafile, Plugin } from "esbuild";
import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { ROOT } from "./project.ts";

/** `trial` is of the same build without this plugin. `first` are the first screen's entry points. */
export function gatherFirstScreen(
  trial: Pick<Metafile, "inputs" | "outputs">,
  first: string[],
  worker: string,
): Plugin {
  function reached(starts: string[], kinds = ["import-statement"]): Set<string> {
    const found = new Set(starts);
    for (const path of found) {
      for (const { path: next, kind, external } of trial.inputs[path]?.imports ?? []) {
        if (!external && kinds.includes(kind)) found.add(next);
      }
    }
    return found;
  }

  const onScreen = reached(first);
  // The worker has no page, so its scripts import only what it shares with the first screen.
  const inWorker = reached([worker], ["import-statement", "dynamic-import"]);
  // The registry of games is left out, or every game would seem to load all the others on demand.
  const shared = [...onScreen].filter((path) =>
    inWorker.has(path) && !trial.inputs[path].imports.some(({ kind }) => kind === "dynamic-import")
  );
  const later = new Set(
    Object.values(trial.outputs).flatMap(({ entryPoint }) => entryPoint ?? [])
      .filter((entry) => !onScreen.has(entry) && !reached([entry]).isDisjointFrom(onScreen)),
  );

  return {
    name: "gather the first screen",
    setup(build) {
      build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
        const source = relative(ROOT, path).replaceAll("\\", "/");
        if (!later.has(source)) return;
        const imports = (inWorker.has(source) ? shared : first)
          .map((other) => `\nimport ${JSON.stringify(join(ROOT, other))};`);
        return { contents: await readFile(path, "utf8") + imports.join(""), loader: "default" };
      });
    },
  };
}
