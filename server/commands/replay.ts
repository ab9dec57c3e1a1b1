/** `replay FILE`: runs replays again and prints how each ended. */
import { message, Refusal } from "../../game/core/message.ts";
import { readEnding } from "../../game/core/replay.ts";
import { toJson } from "../../game/level/data.ts";
import { inEnglish } from "../../game/level/english.ts";
import { loadFormat, loadGame } from "../../game/level/games.ts";
import { readReplay } from "../../game/level/read.ts";
import { decodeText } from "../../game/level/text.ts";
import { ALL_WELL, complain, FAILED, reasonOf, runCommand } from "./command.ts";
import { readBytes } from "./input.ts";

/** For a file of many replays. Each of them has the usual limit. */
const MAX_MEGABYTES = 64;

export default function replay(args: string[]): Promise<number> {
  return runCommand(args, {
    help: message("files.helpReplay"),
    async run({ paths: [path] }): Promise<number> {
      let status = ALL_WELL;
      const printFailure = (error: unknown): void => {
        console.log(toJson({ error: { message: inEnglish(reasonOf(error)) } }));
        status = FAILED;
      };
      const texts = await replaysIn(path).catch((error) => {
        complain(path, reasonOf(error));
        printFailure(error);
      });
      for (const text of texts ?? []) {
        await endingOf(text).then((ending) => console.log(toJson(ending)), printFailure);
      }
      return status;
    },
  });
}

/** The text of each replay in a file. */
async function replaysIn(path: string): Promise<string[]> {
  const bytes = await readBytes(path, MAX_MEGABYTES * 2 ** 20);
  if (!bytes) throw new Refusal(message("files.replaysTooLarge", { megabytes: MAX_MEGABYTES }));
  const { text } = decodeText(bytes);
  const lines = (text.match(/[^\n]+/g) ?? []).map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("//"));
  return lines.length > 1 && lines.some(isWholeReplay) ? lines : [text];
}

/** No line of a replay that is laid out over many has both of these keys and its own braces. */
function isWholeReplay(line: string): boolean {
  return line.startsWith("{") && line.endsWith("}") && /"level"\s*:/i.test(line) &&
    /"moves"\s*:/i.test(line);
}

async function endingOf(text: string): Promise<object> {
  const replay = await readReplay(text);
  const { level } = replay;
  const problems = (await loadFormat(level.game)).problems(level);
  const error = problems.find(({ severity }) => severity === "error");
  if (error) throw new Refusal(message("files.cannotPlay", { reason: error.message }));
  const game = await loadGame(level.game);
  return readEnding(game, replay, ({ state }) => {
    const { outcome, score, lives, time } = state;
    return { outcome, score, lives, time, ...game.summary(state) };
  });
}
