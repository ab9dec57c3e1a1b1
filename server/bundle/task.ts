import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { ALL_WELL, FAILED, WRONG_CALL } from "../exit_status.ts";
import { report } from "../report.ts";

/** Runs a task that writes into the folder `--out`, with the exit statuses of the commands. */
export async function runTask(
  help: string,
  usualFolder: string,
  work: (folder: string) => Promise<string>,
): Promise<never> {
  let failureStatus = WRONG_CALL;
  try {
    const { values } = parseArgs({
      args: Deno.args,
      options: { out: { type: "string" }, help: { type: "boolean", short: "h" } },
    });
    failureStatus = FAILED;
    console.log(
      values.help
        ? `${help}\n\n  --out FOLDER  where to write it (${usualFolder})`
        : `Wrote ${await work(resolve(values.out || usualFolder))}`,
    );
    Deno.exit(ALL_WELL);
  } catch (error) {
    report(error);
    Deno.exit(failureStatus);
  }
}
