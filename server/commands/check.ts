/** `check PATH… [--json] [--study]`: the problems and the verdict of each level. */
import { join } from "node:path";
import { hasErrors, type Level, type Problem } from "../../game/core/level.ts";
import { message, Refusal } from "../../game/core/message.ts";
import { inEnglish } from "../../game/level/english.ts";
import { type LevelReport, reportInEnglish, reportOn } from "../../game/level/reports.ts";
import { escapeControls, toJson } from "../../game/level/text/quoting.ts";
import { ALL_WELL, FAILED } from "../exit_status.ts";
import { pathToRead } from "./caller_path.ts";
import { complain, problemLine, reasonOf, runCommand } from "./command.ts";
import { entriesOf, LISTING, listingAt, openPath } from "./input.ts";

/** `level` is absent for a file that cannot be read. */
interface Report extends LevelReport {
  file: string;
  level?: Level;
}

export default function check(args: string[]): Promise<number> {
  return runCommand(args, {
    help: message("imports.helpCheck"),
    options: { json: { type: "boolean" }, study: { type: "boolean" } },
    manyPaths: true,
    async run({ paths, flags }): Promise<number> {
      const study = flags.study === true;
      let status = ALL_WELL;
      for (const path of paths) {
        let levels = 0;
        for await (const report of reportsOn(path, new Set(), study)) {
          console.log(flags.json ? asJson(report, study) : asText(report));
          if (hasErrors(report.problems) || report.verdict === "unwinnable") status = FAILED;
          levels++;
        }
        if (levels === 0) complain(path, message("imports.noLevels"));
      }
      return status;
    },
  });
}

/** `seen` keeps a pack's levels from being checked again with the rest of their folder. */
async function* reportsOn(path: string, seen: Set<string>, study: boolean): AsyncGenerator<Report> {
  if (seen.has(path)) return;
  seen.add(path);
  try {
    const inside = await pathsInside(path);
    for (const inner of inside ?? []) yield* reportsOn(inner, seen, study);
    if (inside) return;
    for (const { level, problems } of await entriesOf(await openPath(path))) {
      yield { file: path, level, ...await reportOn(level, problems, { study }) };
    }
  } catch (error) {
    const field = error instanceof Refusal ? error.path : "";
    const problem: Problem = { severity: "error", path: field, message: reasonOf(error) };
    yield { file: path, problems: [problem], verdict: null };
  }
}

/** What a folder holds or a shipped pack lists. Nothing for any other file. */
async function pathsInside(path: string): Promise<string[] | undefined> {
  const info = path === "-" ? undefined : await Deno.stat(pathToRead(path)).catch(() => undefined);
  if (!info?.isDirectory) {
    const listing = await listingAt(path);
    for (const warning of listing?.warnings ?? []) complain(path, problemLine(warning));
    return listing?.files;
  }
  const names = (await Array.fromAsync(Deno.readDir(pathToRead(path))))
    .filter(({ name, isDirectory }) => name[0] !== "." && (isDirectory || /\.json$/i.test(name)))
    .map(({ name }) => name)
    .sort();
  // The listing comes first, so that its levels are checked in its order.
  if (names.includes(LISTING)) names.unshift(LISTING);
  return names.map((name) => join(path, name));
}

function asJson({ file, level, difficulty, ...report }: Report, study: boolean): string {
  const subject = { file, game: level?.game ?? null, title: level?.title ?? null };
  const measured = study &&
    { difficulty: difficulty === undefined ? null : +difficulty.toFixed(3) };
  return toJson({ ...subject, ...reportInEnglish(report), ...measured });
}

function asText({ file, level, problems, verdict, reason, difficulty }: Report): string {
  const noVerdict = !level ? "unreadable" : hasErrors(problems) ? "unplayable" : "endless";
  const subject = level ? `${file}: ${level.game} ${toJson(level.title)}` : file;
  const details = [...reason ? [inEnglish(reason)] : [], ...problems.map(problemLine)];
  if (difficulty !== undefined) {
    details.push(inEnglish(message("imports.measured", { value: difficulty.toFixed(2) })));
  }
  const heading = `${subject}: ${inEnglish(message(`imports.${verdict ?? noVerdict}`))}`;
  return [heading, ...details].map(escapeControls).join("\n  ");
}
