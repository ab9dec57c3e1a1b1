/** What the commands that read a file share: their call, their output and its status. */
import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import type { Problem } from "../../game/core/level.ts";
import { type Message, message, Refusal } from "../../game/core/message.ts";
import { inEnglish } from "../../game/level/english.ts";
import { ALL_WELL, FAILED, WRONG_CALL } from "../exit_status.ts";
import { escapeControls } from "../../game/level/text/quoting.ts";

export class WrongCall extends Refusal {}

export interface Call {
  paths: string[];
  flags: Record<string, unknown>;
}

interface Definition {
  /** Its first line is the usage. */
  help: Message;
  options?: ParseArgsOptionsConfig;
  manyPaths?: boolean;
  /** What to say to a call without exactly one argument, where that is not a file. */
  askForOne?: Message;
  run(call: Call): Promise<number>;
}

/** Runs a command to its exit status. Whatever goes wrong is told in a line. */
export async function runCommand(args: string[], definition: Definition): Promise<number> {
  const help = inEnglish(definition.help);
  let call: Call | undefined;
  try {
    call = parseCall(args, definition);
    if (!call.flags.help) return await definition.run(call);
    console.log(help);
    return ALL_WELL;
  } catch (error) {
    if (!(error instanceof WrongCall)) {
      complain(call?.paths[0] ?? "", reasonOf(error));
      return FAILED;
    }
    console.error(`${escapeControls(inEnglish(error.reason))}\n${help.split("\n")[0]}`);
    return WRONG_CALL;
  }
}

function parseCall(args: string[], { options, manyPaths, askForOne }: Definition): Call {
  let call: Call;
  try {
    const { positionals, values } = parseArgs({
      args,
      allowPositionals: true,
      options: { ...options, help: { type: "boolean", short: "h" } },
    });
    call = { paths: positionals, flags: values };
  } catch (error) {
    const [detail] = (error as Error).message.split(/\.\s/);
    throw new WrongCall(message("imports.wrongOption", { detail }));
  }
  if (call.flags.help) return call;
  if (askForOne && call.paths.length !== 1) throw new WrongCall(askForOne);
  if (call.paths.length === 0) throw new WrongCall(message("imports.noPath"));
  if (call.paths.length > 1 && !manyPaths) throw new WrongCall(message("imports.onePath"));
  return call;
}

export function reasonOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  return message("imports.crashed", {
    detail: error instanceof Error ? error.message : String(error),
  });
}

/** A line on standard error. A title or a file's name cannot command the terminal from there. */
export function complain(subject: string, text: Message | string): void {
  console.error(escapeControls(`${subject}: ${typeof text === "string" ? text : inEnglish(text)}`));
}

/** As in `warning: board[2]: …`. */
export function problemLine({ severity, path, message }: Problem): string {
  const text = inEnglish(message);
  const place = path === "" || text.includes(`${path}: `) ? "" : `${path}: `;
  return `${severity}: ${place}${text}`;
}
