/** `export FILE`: one HTML file that plays a level or pack from disk. */
import { join } from "node:path";
import { message } from "../../game/core/message.ts";
import { webPage } from "../../game/level/web_page.ts";
import { ALL_WELL } from "../exit_status.ts";
import { siteFolder } from "../places.ts";
import { runCommand } from "./command.ts";
import { openPath } from "./input.ts";

export default function exportPage(args: string[]): Promise<number> {
  return runCommand(args, {
    help: message("share.helpExport"),
    async run({ paths: [path] }): Promise<number> {
      const opened = await openPath(path);
      const held = opened.kind === "pack"
        ? { pack: opened.pack }
        : { level: opened.kind === "level" ? opened.level : opened.replay.level };
      const site = await siteFolder();
      const page = await webPage(held, (file) => Deno.readTextFile(join(site, file)));
      console.log(page.trimEnd());
      return ALL_WELL;
    },
  });
}
