/** `replay FILE`: runs replays again and prints how each ended. */
import { type Message, message, Refusal } from "../../game/core/message.ts";
import { inEnglish } from "../../game/level/english.ts";
import { reportEnding } from "../../game/level/reports.ts";
import { toJson } from "../../game/level/text/quoting.ts";
import { readReplay } from "../../game/level/read.ts";
import { decodeText } from "../../game/level/text/decode.ts";
import { ALL_WELL, FAILED } from "../exit_status.ts";
import { complain, reasonOf, runCommand } from "./command.ts";
import { readBytes } from "./input.ts";

/** For a file of many replays. Each of them has the usual limit. */
const MAX_MEGABYTES = 64;

export default function replay(args: string[]): Promise<number> {
  return runCommand(args, {
    help: message("imports.helpReplay"),
    async run({ paths: [path] }): Promise<number> {
      let status = ALL_WELL;
      const printFailure = (reason: Message): void => {
        console.log(toJson({ error: { message: inEnglish(reason) } }));
        status = FAILED;
      };
      const entries = await replaysIn(path).catch((error) => {
        complain(path, reasonOf(error));
        printFailure(reasonOf(error));
      });
      for (const { text, line } of entries ?? []) {
        await readReplay(text).then(reportEnding).then(
          (ending) => console.log(toJson(ending)),
          (error) => printFailure(inFile(reasonOf(error), line)),
        );
      }
      return status;
    },
  });
}

/** One replay's text, with its line where the file holds one a line. */
interface Entry {
  text: string;
  line?: number;
}

async function replaysIn(path: string): Promise<Entry[]> {
  const bytes = await readBytes(path, MAX_MEGABYTES * 2 ** 20);
  if (!bytes) throw new Refusal(message("imports.replaysTooLarge", { megabytes: MAX_MEGABYTES }));
  const { text } = decodeText(bytes);
  const entries: Entry[] = [];
  let line = 0;
  for (const [written] of text.matchAll(/[^\n]*\n?/g)) {
    const content = written.trim();
    line++;
    if (content !== "" && !content.startsWith("//")) entries.push({ text: content, line });
  }
  const isOneALine = entries.length > 1 && entries.some(({ text }) => isWholeReplay(text));
  return isOneALine ? entries : [{ text }];
}

/** The reader counts lines from the start of a replay, and people from the start of the file. */
function inFile(reason: Message, line?: number): Message {
  if (!line || reason.key !== "files.onLine") return reason;
  return { ...reason, params: { ...reason.params, line: String(line) } };
}

/** No line of a replay that is laid out over many has both of these keys and its own braces. */
function isWholeReplay(line: string): boolean {
  return line.startsWith("{") && line.endsWith("}") && /"level"\s*:/i.test(line) &&
    /"moves"\s*:/i.test(line);
}
