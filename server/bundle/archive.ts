/** The files of the archive, which needs nothing but Deno. */
import { builtinModules } from "node:module";
import { join } from "node:path";
import { filesUnder, ifFound } from "../files.ts";
import { compress, ENCODINGS, isCompressible } from "../site.ts";
import { VERSION } from "../version.ts";
import { type Bundle, bundle } from "./esbuild.ts";
import { licenceNotices } from "./licences.ts";
import { manualFiles } from "./manual.ts";
import { allPackFolders, bytesOf, type Files, ROOT } from "./project.ts";
import { buildSite } from "./site.ts";

const RUN =
  "deno run --allow-read --allow-write --allow-net --allow-sys=networkInterfaces --allow-env main.ts";

export async function archiveFiles(): Promise<Files> {
  const site = await buildSite("server");
  const program = await bundleProgram();
  const config = { version: VERSION, tasks: { start: RUN, cli: RUN } };
  const files: Files = new Map([
    ["main.ts", bytesOf('import "./program/main.js";\n')],
    ["deno.json", bytesOf(`${JSON.stringify(config, null, 2)}\n`)],
    ["program/licences.txt", bytesOf(await licenceNotices([program]))],
    ...program.files,
    ...await manualFiles(Object.keys(config.tasks)),
    ...await shippedFiles(),
  ]);
  await Promise.all([...site].map(async ([path, bytes]) => {
    files.set(`site/${path}`, bytes);
    for (const encoding of isCompressible(path) ? ENCODINGS : []) {
      files.set(`site/${path}.${encoding}`, await compress(bytes, encoding));
    }
  }));
  return files;
}

function bundleProgram(): Promise<Bundle> {
  const path = join(ROOT, "server", "bundle", "packaged_places.ts");
  return bundle({
    entryPoints: ["main.ts", "server/scores/score_worker.ts", "server/verdicts/verdict_worker.ts"],
    outdir: "program",
    entryNames: "[name]",
    splitting: true,
    external: ["node:*", "pg-native", "cloudflare:sockets", ...builtinModules],
    // PostgreSQL's driver asks for Node's modules with `require`.
    banner: {
      js:
        'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
    },
    plugins: [{
      name: "packaged places",
      setup: (build) => build.onResolve({ filter: /^\.\.\/places\.ts$/ }, () => ({ path })),
    }],
  });
}

/** The shipped levels as files to open and learn from, and the licence if there is one. */
async function shippedFiles(): Promise<Files> {
  const folders = await allPackFolders();
  const paths = folders.flatMap((it) => filesUnder(join(ROOT, it)).map((path) => `${it}/${path}`));
  const files: Files = new Map();
  for (const path of ["LICENSE", ...paths]) {
    const bytes = await ifFound(Deno.readFile(join(ROOT, path)));
    if (bytes) files.set(path, bytes);
  }
  return files;
}
