import * as esbuild from "esbuild";
import { relative, resolve } from "node:path";
import { type Files, ROOT } from "./project.ts";

export interface Bundle {
  files: Files;
  /** What each file was made from and what it imports, by the same paths. */
  outputs: esbuild.Metafile["outputs"];
  /** What each source file imports. */
  inputs: esbuild.Metafile["inputs"];
}

/**
 * Runs esbuild once, in memory, and stops its process, so two calls must not overlap. Paths start
 * with `options.outdir`.
 */
export async function bundle(options: esbuild.BuildOptions): Promise<Bundle> {
  // Deno starts no subprocess under a narrow permission while a loader variable is set.
  for (const name of Object.keys(Deno.env.toObject())) {
    if (/^(DY)?LD_/.test(name)) Deno.env.delete(name);
  }
  try {
    const { outputFiles, metafile } = await esbuild.build({
      absWorkingDir: resolve(ROOT),
      bundle: true,
      format: "esm",
      charset: "utf8",
      legalComments: "none",
      logLevel: "silent",
      // Deno's settings are in deno.json; a tsconfig.json further up belongs to something else.
      tsconfigRaw: {},
      ...options,
      write: false,
      metafile: true,
    });
    const files: Files = new Map(
      outputFiles.map(({ path, contents }) => [
        relative(ROOT, path).replaceAll("\\", "/"),
        contents,
      ]),
    );
    return { files, ...metafile };
  } finally {
    await esbuild.stop();
  }
}
