/** The one entry point: picks a command. */
import { ALL_WELL, FAILED, WRONG_CALL } from "./server/exit_status.ts";
import { report } from "./server/report.ts";
import { VERSION } from "./server/version.ts";

type Command = (args: string[]) => Promise<number>;

const COMMANDS = new Map<string, () => Promise<{ default: Command }>>([
  ["serve", () => import("./server/commands/serve.ts")],
  ["check", () => import("./server/commands/check.ts")],
  ["solve", () => import("./server/commands/solve.ts")],
  ["generate", () => import("./server/commands/generate.ts")],
  ["replay", () => import("./server/commands/replay.ts")],
  ["convert", () => import("./server/commands/convert.ts")],
  ["export", () => import("./server/commands/export.ts")],
  ["backup", async () => ({ default: (await import("./server/commands/backup.ts")).backup })],
  ["restore", async () => ({ default: (await import("./server/commands/backup.ts")).restore })],
]);

async function run(args: string[]): Promise<number> {
  if (args[0] === "--version" || args[0] === "-V") {
    console.log(`Linkshot ${VERSION}`);
    return ALL_WELL;
  }
  const [name, ...rest] = args.length === 0 || args[0].startsWith("-") ? ["serve", ...args] : args;
  const load = COMMANDS.get(name);
  if (load) return await (await load()).default(rest);
  const known = [...COMMANDS.keys()].join(", ");
  console.error(`Unknown command ${JSON.stringify(name)}. Expected one of: ${known}. Try --help.`);
  return WRONG_CALL;
}

try {
  // Unlike npm, `deno task` passes on a `--` before the arguments.
  Deno.exit(await run(Deno.args.slice(Deno.args[0] === "--" ? 1 : 0)));
} catch (error) {
  report(error);
  Deno.exit(FAILED);
}
