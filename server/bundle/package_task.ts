/** `deno task package` */
import { createTarGzip } from "nanotar";
import { join } from "node:path";
import { writeFiles } from "../files.ts";
import { VERSION } from "../version.ts";
import { archiveFiles } from "./archive.ts";
import { runTask } from "./task.ts";

const NAME = `linkshot-${VERSION}`;

await runTask(
  "Builds an archive that serves everything with Deno alone.",
  "dist",
  async (folder) => {
    const entries = [...await archiveFiles()]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([path, data]) => ({ name: `${NAME}/${path}`, data }));
    const archive = await createTarGzip(entries, { attrs: { mode: "644", uid: 0, gid: 0 } });
    await writeFiles(folder, [[`${NAME}.tar.gz`, archive]]);
    return join(folder, `${NAME}.tar.gz`);
  },
);
