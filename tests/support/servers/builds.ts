/** Builds that several test files read, made once in a run. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { runTask } from "../deno.ts";

/** `tests/run.ts` sets it to a folder that lasts as long as the run. */
export const BUILDS_VARIABLE = "LINKSHOT_TEST_BUILDS";

/** The folder that a task has written. Other tests read it too, so it must not be changed. */
export async function builtBy(task: "build" | "package"): Promise<string> {
  const folder = join(Deno.env.get(BUILDS_VARIABLE) ?? folderUntilExit(), task);
  if (existsSync(folder)) return folder;
  const unfinished = `${folder}.${crypto.randomUUID()}`;
  await runTask([task, "--out", unfinished]);
  await Deno.rename(unfinished, folder).catch((error) => {
    // Another test may have finished the same build meanwhile.
    if (!existsSync(folder)) throw error;
  });
  return folder;
}

export function folderUntilExit(): string {
  const folder = Deno.makeTempDirSync({ prefix: "linkshot-builds-" });
  addEventListener("unload", () => Deno.removeSync(folder, { recursive: true }));
  return folder;
}
