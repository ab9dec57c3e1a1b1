/** `deno task package` */
import { createTarGzip } from "nanotar";
import { join } from "node:path";
import { writeFiles } from "../files.ts";
import { VERSION } from "../version.ts";
import { archiveFiles } from "./archive.ts";
import { npmPackageFiles } from "./npm_package.ts";
import type { Files } from "./project.ts";
import { runTask } from "./task.ts";

const NAME = `linkshot-${VERSION}`;

await runTask(
  "Builds an archive that serves everything with Deno alone, and the library's npm package.",
  "dist",
  async (folder) => {
    const packed: Files = new Map([
      [`${NAME}.tar.gz`, await tarball(NAME, await archiveFiles())],
      [`${NAME}.tgz`, await tarball("package", await npmPackageFiles())],
    ]);
    await writeFiles(folder, packed);
    return [...packed.keys()].map((name) => join(folder, name)).join("\nWrote ");
  },
);

function tarball(top: string, files: Files): Promise<Uint8Array> {
  const entries = [...files]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([path, data]) => ({ name: `${top}/${path}`, data }));
  return createTarGzip(entries, { attrs: { mode: "644", uid: 0, gid: 0 } });
}
