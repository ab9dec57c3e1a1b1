/** `convert FILE`: anything that the editor opens, as a level or pack in the written form. */
import { message } from "../../game/core/message.ts";
import { toJson } from "../../game/level/text/quoting.ts";
import { writeLevel, writePack } from "../../game/level/write.ts";
import { ALL_WELL } from "../exit_status.ts";
import { complain, problemLine, runCommand } from "./command.ts";
import { entriesOf, openPath } from "./input.ts";

export default function convert(args: string[]): Promise<number> {
  return runCommand(args, {
    help: message("imports.helpConvert"),
    async run({ paths: [path] }): Promise<number> {
      const opened = await openPath(path);
      const entries = await entriesOf(opened);
      const isPack = opened.kind === "pack";
      const text = isPack ? await writePack(opened.pack) : await writeLevel(entries[0].level);
      console.log(text.trimEnd());
      for (const { level, problems } of entries) {
        const subject = isPack ? `${path}: ${toJson(level.title)}` : path;
        for (const problem of problems) complain(subject, problemLine(problem));
      }
      return ALL_WELL;
    },
  });
}
