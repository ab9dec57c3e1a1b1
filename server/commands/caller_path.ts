/** `deno task` runs in the project's folder, and names the folder it was called from in `INIT_CWD`. */
import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Where a path from the command line points. Use it for a file to write. */
export function callerPath(path: string): string {
  return resolve(callerFolder(), path);
}

/** The same for a file to read, which may also be named from the project's folder. */
export function pathToRead(path: string): string {
  const meant = callerPath(path);
  return existsSync(meant) || !existsSync(path) ? meant : resolve(path);
}

/** A process in any other folder was not started by a task, and only inherited `INIT_CWD`. */
function callerFolder(): string {
  const isTask = Deno.mainModule.startsWith("file:") &&
    realpathSync(dirname(fileURLToPath(Deno.mainModule))) === realpathSync(".");
  const mayRead =
    Deno.permissions.querySync({ name: "env", variable: "INIT_CWD" }).state === "granted";
  return (isTask && mayRead && Deno.env.get("INIT_CWD")) || ".";
}
