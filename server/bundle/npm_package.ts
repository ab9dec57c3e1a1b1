/** The files of the npm package: `game/mod.ts` with all that it needs, and its types. */
import { VERSION } from "../version.ts";
import { bundle } from "./esbuild.ts";
import { licenceNotices } from "./licences.ts";
import { withoutDeadLinks } from "./manual.ts";
import { bytesOf, type Files, readSource } from "./project.ts";

const MANIFEST = {
  name: "linkshot",
  version: VERSION,
  description: "Open, check, solve and share levels of Link, Ricochet and Blocks.",
  type: "module",
  types: "./mod.d.ts",
  exports: { ".": { types: "./mod.d.ts", default: "./lib/mod.js" } },
  engines: { node: ">=20" },
};

export async function npmPackageFiles(): Promise<Files> {
  // Split, so that the physics engine and the importers load only when they are used.
  const library = await bundle({
    entryPoints: ["game/mod.ts"],
    outdir: "lib",
    splitting: true,
    target: "es2022",
  });
  const readme = withoutDeadLinks(await readSource("docs/library.md"), () => false);
  return new Map([
    ["package.json", bytesOf(`${JSON.stringify(MANIFEST, null, 2)}\n`)],
    ["mod.d.ts", bytesOf(await declarations())],
    ["README.md", bytesOf(readme)],
    ["licences.txt", bytesOf(await licenceNotices([library]))],
    ...library.files,
  ]);
}

/** The library's types, then each exported function's doc comment and signature. */
async function declarations(): Promise<string> {
  const [types, source] = await Promise.all(
    ["game/level/library_types.ts", "game/mod.ts"].map(readSource),
  );
  const functions = source.matchAll(/^(\/\*\*\r?\n(?: \*.*\r?\n)+)export (function [^]*?) \{$/gm);
  const signatures = [...functions].map(([, doc, head]) =>
    `${doc}export declare ${head.replace(/(\w+): (\w+) = \{\}/g, "$1?: $2")};\n`
  );
  return [types.slice(types.indexOf("*/") + 2).trimStart(), ...signatures].join("\n");
}
