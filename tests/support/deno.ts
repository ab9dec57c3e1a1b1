/** Runs Deno as a user would at a terminal. */
import assert from "node:assert/strict";
import { readAddress, ROOT } from "./servers/server.ts";

export async function runDeno(
  args: string[],
  options: Deno.CommandOptions = {},
): Promise<{ code: number; stdout: string; stderr: string }> {
  const { code, stdout, stderr } = await command(args, options).output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** Runs a task that must succeed, and gives its standard output. */
export async function runTask(args: string[], options?: Deno.CommandOptions): Promise<string> {
  const { code, stdout, stderr } = await runDeno(["task", ...args], options);
  assert.equal(code, 0, stderr);
  return stdout;
}

/** Starts a server by any command, such as `task start`. */
export async function startWith(
  args: string[],
  options: Deno.CommandOptions = {},
): Promise<{ url: string } & AsyncDisposable> {
  const child = command([...args, "--port", "0"], { ...options, stdout: "piped" }).spawn();
  const { url, drained } = await readAddress(child);
  return {
    url,
    async [Symbol.asyncDispose]() {
      child.kill();
      await Promise.all([child.status, drained]);
    },
  };
}

function command(args: string[], options: Deno.CommandOptions): Deno.Command {
  const env = { NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1", ...options.env };
  return new Deno.Command(Deno.execPath(), { cwd: ROOT, stdin: "null", ...options, args, env });
}
