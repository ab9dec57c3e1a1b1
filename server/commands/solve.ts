/** `solve FILE [--seed N | --seeds A..B]`: a winning replay a line, each found afresh. */
import { VERDICT_SEED } from "../../game/core/assess.ts";
import { hasErrors, type Level } from "../../game/core/level.ts";
import { message } from "../../game/core/message.ts";
import { MAX_SEED } from "../../game/core/random.ts";
import { replayOf } from "../../game/core/replay.ts";
import { drive } from "../../game/level/drive.ts";
import { loadGame, loadSolver } from "../../game/level/games.ts";
import { shown, toJson } from "../../game/level/text/quoting.ts";
import { ALL_WELL, FAILED } from "../exit_status.ts";
import { type Call, complain, problemLine, runCommand, WrongCall } from "./command.ts";
import { entriesOf, openPath } from "./input.ts";

type Seeds = [first: number, last: number];

export default function solve(args: string[]): Promise<number> {
  return runCommand(args, {
    help: message("imports.helpSolve"),
    options: { seed: { type: "string" }, seeds: { type: "string" } },
    async run({ paths: [path], flags }): Promise<number> {
      const seeds = seedsOf(flags);
      const entries = await entriesOf(await openPath(path));
      if (entries.length === 0) complain(path, message("imports.noLevels"));
      let status = entries.length === 0 ? FAILED : ALL_WELL;
      for (const { level, problems } of entries) {
        const subject = entries.length > 1 ? `${path}: ${toJson(level.title)}` : path;
        for (const problem of problems) complain(subject, problemLine(problem));
        if (hasErrors(problems) || !await printWins(level, seeds, subject)) status = FAILED;
      }
      return status;
    },
  });
}

function seedsOf({ seed, seeds }: Call["flags"]): Seeds {
  if (seed !== undefined && seeds !== undefined) throw new WrongCall(message("imports.bothSeeds"));
  const written = String(seeds ?? seed ?? VERDICT_SEED);
  const [, first, last = first] = (seeds ? /^(\d+)\.\.(\d+)$/ : /^(\d+)$/).exec(written) ?? [];
  if (Number(first) <= Number(last) && Number(last) <= MAX_SEED) return [+first, +last];
  const allowed = message(seeds ? "imports.allowSeeds" : "imports.allowSeed", {
    max: `${MAX_SEED}`,
  });
  throw new WrongCall(message("files.expected", { found: shown(written), allowed }));
}

/** Whether every seed gave a win. */
async function printWins(level: Level, [first, last]: Seeds, subject: string): Promise<boolean> {
  if ((await loadGame(level.game)).isEndless?.(level)) {
    complain(subject, message("imports.nothingToSolve"));
    return false;
  }
  const solver = await loadSolver(level.game);
  let wonAll = true;
  for (let seed = first; seed <= last; seed++) {
    const finding = await drive(solver.solve(level, seed));
    if (finding.verdict === "winnable") {
      console.log(toJson(replayOf(level, finding.proof)));
    } else {
      const verdict = message(`imports.${finding.verdict}`);
      const params = { seed: String(seed), verdict, reason: finding.reason ?? "" };
      complain(subject, message("imports.noSolution", params));
      wonAll = false;
    }
  }
  return wonAll;
}
