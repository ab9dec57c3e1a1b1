/** Tests that need a program which only root can install: nginx, Firefox, WebKit. */
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

export function findProgram(...names: string[]): string | undefined {
  const folders = [...(Deno.env.get("PATH") ?? "").split(delimiter), "/usr/sbin"];
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
}

/**
 * Declares a test that is skipped, with a line that says why, where one of `programs` is missing.
 * With LINKSHOT_ALL_TESTS set, as in `.ci/run`, it fails instead. `a|b` takes either name.
 */
export function testWith(
  programs: string[],
  name: string,
  test: (t: Deno.TestContext, ...paths: string[]) => Promise<void>,
): void {
  const paths = programs.map((names) => findProgram(...names.split("|")));
  const missing = programs.filter((_, index) => !paths[index]).join(", ");
  Deno.test({
    name: missing ? `${name} (needs ${missing}, which is not installed)` : name,
    ignore: Boolean(missing) && !Deno.env.get("LINKSHOT_ALL_TESTS"),
    fn(t) {
      if (missing) throw new Error(`Install ${missing}.`);
      return test(t, ...paths as string[]);
    },
  });
}

/** For a program that cannot be asked to choose its own. */
export function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** Starts a program, which is stopped on disposal. */
export function startProgram(
  path: string,
  options: Deno.CommandOptions,
): Deno.ChildProcess & AsyncDisposable {
  return new Deno.Command(path, { stdin: "null", stdout: "null", stderr: "null", ...options })
    .spawn();
}

/** Tries `attempt` until it gives something, for up to a minute. */
export async function eventually<T>(what: string, attempt: () => Promise<T>): Promise<T> {
  let cause: unknown;
  for (const end = Date.now() + 60_000; Date.now() < end;) {
    const result = await attempt().catch((error) => void (cause = error));
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`Waited in vain for ${what}.`, { cause });
}
