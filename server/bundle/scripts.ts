/** Bundles the pages' scripts and styles, and tells which file came from what. */
import { type Bundle, bundle } from "./esbuild.ts";

export const ENTRIES = {
  gameScript: "game/app/main.tsx",
  gameStyle: "static/game.css",
  editorScript: "editor/main.tsx",
  editorStyle: "static/editor.css",
  worker: "game/ui/worker.ts",
};

export function bundleScripts(): Promise<Bundle> {
  return bundle({
    entryPoints: Object.values(ENTRIES),
    outdir: "assets",
    entryNames: "[name]-[hash]",
    chunkNames: "[hash]",
    assetNames: "[name]-[hash]",
    splitting: true,
    minify: true,
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
    loader: { ".woff2": "file", ".svg": "file", ".png": "file" },
  });
}

/** The file that an entry point, or a module that is imported on demand, became. */
export function outputOf({ outputs }: Bundle, source: string): string {
  const path = Object.keys(outputs).find((path) => outputs[path].entryPoint === source);
  if (!path) throw new Error(`Expected ${source} to be an entry point of the bundle.`);
  return path;
}

/** The files that one loads, however indirectly, by the given kinds of import. */
export function importsOf({ outputs }: Bundle, path: string, ...kinds: string[]): string[] {
  const found = new Set([path]);
  for (const file of found) {
    for (const { path, kind, external } of outputs[file].imports) {
      if (!external && kinds.includes(kind)) found.add(path);
    }
  }
  return [...found].slice(1);
}

/** The scripts that a module loads only when it asks for them. */
export function loadedOnDemand(scripts: Bundle, source: string): string[] {
  const path = outputOf(scripts, source);
  const atOnce = importsOf(scripts, path, "import-statement");
  return importsOf(scripts, path, "import-statement", "dynamic-import")
    .filter((file) => !atOnce.includes(file));
}
