/**
 * Keeps the code of a first level in a few files. esbuild makes a file for each set of entry points
 * that shares some code, which gives dozens of tiny ones, each a round trip. So the modules are put
 * in groups, and an entry point that uses any module of a group is made to import all of it.
 */
import type { Metafile, Plugin } from "esbuild";
import { join, relative } from "node:path";
import { GAME_NAMES } from "../../game/level/games.ts";
import { readSource, ROOT } from "./project.ts";

type Trial = Pick<Metafile, "inputs" | "outputs">;

/** What reads a share link and gives its level a key. */
export const READERS = ["game/level/share.ts", "game/level/content.ts"];
/** The namespace of a module that stands in for an entry point which other modules import too. */
export const STAND_IN = "entry";

/** `trial` is of the same build without this plugin. `dealt` names the games that deal. */
export function gather(trial: Trial, main: string, worker: string, dealt: string[]): Plugin {
  const groups = groupsOf(trial, main, worker, dealt);
  const entries = new Map(Object.values(trial.outputs).map((it) => [it.entryPoint, it.exports]));
  const imported = new Set(Object.keys(trial.inputs).flatMap((path) => importsOf(trial, path)));

  function addedImports(entry: string): string {
    const own = reached(trial, [entry]);
    // Even an entry point that uses no group shares esbuild's helpers, which so stay in the first.
    const all = new Set([...own, ...groups.keys().take(1)]);
    for (const path of all) {
      for (const next of [...groups.get(path) ?? [], ...importsOf(trial, path)]) all.add(next);
    }
    // A path with a namespace is no file, and holds no code.
    return [...all.difference(own)].filter((path) => !path.includes(":"))
      .map((path) => `\nimport ${addressOf(path)};`).join("");
  }

  return {
    name: "gather",
    setup(build) {
      // Imports added to a module that others import could make a cycle, so it gets a stand-in.
      build.onResolve({ filter: /^\..*\.tsx?$/ }, ({ path, kind, resolveDir }) => {
        const source = sourceOf(join(resolveDir, path));
        if (kind !== "dynamic-import" || !imported.has(source)) return;
        return { path: source, namespace: STAND_IN };
      });
      build.onLoad({ filter: /./, namespace: STAND_IN }, ({ path }) => ({
        contents: `export { ${entries.get(path)} } from ${addressOf(path)};${addedImports(path)}`,
        resolveDir: ROOT,
      }));
      build.onLoad({ filter: /\.tsx?$/, namespace: "file" }, async ({ path }) => {
        const source = sourceOf(path);
        if (!entries.has(source) || imported.has(source)) return;
        return { contents: await readSource(source) + addedImports(source), loader: "default" };
      });
    },
  };
}

/** The group of each module that has one. A module goes to the first group that names it. */
function groupsOf(
  trial: Trial,
  main: string,
  worker: string,
  dealt: string[],
): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  const inWorker = reached(trial, [worker], ["import-statement", "dynamic-import"]);
  const under = (...starts: string[]): string[] => [...reached(trial, starts)];
  const isCommon = (path: string): boolean => !GAME_NAMES.includes(path.split("/")[1]);

  function group(paths: string[]): void {
    const members = paths.filter((path) => !groups.has(path) && path !== main && path !== worker);
    for (const path of members) groups.set(path, members);
  }
  /** The worker has no page, so what it shares with one is a group apart. */
  function groupInTwo(paths: string[]): void {
    group(paths.filter((path) => inWorker.has(path)));
    group(paths);
  }

  const firstParts = (game: string): string[] =>
    [
      `game/${game}/view/view.ts`,
      `game/${game}/rules.ts`,
      ...dealt.includes(game) ? [`game/${game}/solver.ts`] : [],
      `editor/${game}/editor.ts`,
    ].filter((path) => path in trial.inputs);
  // What the places are painted with, and the catalogue's helpers.
  const scenery = Object.keys(trial.inputs).filter((path) => /^game\/.*\/painting\//.test(path));
  const words = `game/messages/en/${GAME_NAMES[0]}.ts`;
  const common = under(main, worker, words, ...scenery, ...GAME_NAMES.flatMap(firstParts));
  // A reader knows a little of each game, which must not bring the rest of that game along.
  const known = under(...READERS).filter((path) => !isCommon(path));
  groupInTwo([...common.filter((path) => isCommon(path) && path !== words), ...known]);
  for (const game of GAME_NAMES) {
    groupInTwo(under(...firstParts(game), ...scenery.filter((it) => it.split("/")[1] === game)));
  }
  const formats = GAME_NAMES.map((game) => `game/${game}/level.ts`);
  group(under(...READERS, ...formats).filter(isCommon));
  for (const format of formats) group(under(format));
  return groups;
}

function reached(trial: Trial, starts: string[], kinds?: string[]): Set<string> {
  const found = new Set(starts);
  for (const path of found) for (const next of importsOf(trial, path, kinds)) found.add(next);
  return found;
}

function importsOf({ inputs }: Trial, path: string, kinds = ["import-statement"]): string[] {
  return (inputs[path]?.imports ?? [])
    .filter(({ kind, external }) => !external && kinds.includes(kind)).map(({ path }) => path);
}

function sourceOf(path: string): string {
  return relative(ROOT, path).replaceAll("\\", "/");
}

function addressOf(source: string): string {
  return JSON.stringify(join(ROOT, source));
}
