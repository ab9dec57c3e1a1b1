/** What a host learns from a challenge's attempts: as data, and as a spreadsheet. */
import Papa from "papaparse";
import type { Miss, Words } from "../../game/core/solver.ts";
import type { CountedPair, Results } from "../../game/library/challenges/challenge.ts";
import { attemptsWithMistakes, type Mistakes } from "../storage/sql/challenges/attempts.ts";
import { levelTitles } from "../storage/sql/challenges/challenges.ts";
import type { Work } from "../storage/sql/sql.ts";

export function mistakesIn(misses: Miss[]): Mistakes {
  const once = ([a, b]: Words): CountedPair => ({ a, b, count: 1 });
  return {
    misses: addedUp(misses.map(({ picked }) => once(picked))),
    missedPairs: addedUp(misses.flatMap(({ pairs }) => pairs.map(once))),
  };
}

export function* resultsOf(code: string): Work<Results> {
  const rows = yield* attemptsWithMistakes(code);
  return {
    attempts: rows.map(([attempt]) => attempt),
    misses: addedUp(rows.flatMap(([, { misses }]) => misses)),
    missedPairs: addedUp(rows.flatMap(([, { missedPairs }]) => missedPairs)),
  };
}

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** What a spreadsheet would take for the start of a formula, also in its full-width form. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

export function* sheetOf(code: string): Work<string> {
  const titles = yield* levelTitles(code);
  const fields = ["name", "level", "title", "outcome", "score", "seconds", "date", "missed"];
  const data = (yield* attemptsWithMistakes(code)).map(([attempt, { missedPairs }]) => {
    const { name, level, outcome, score, time, date } = attempt;
    const missed = missedPairs.map(({ a, b }) => `${a} / ${b}`).join(", ");
    return [name, level + 1, titles[level], outcome, score, time / 1000, date, missed];
  });
  // Where Excel parts columns at semicolons, a formula could start after one in any text.
  const rows = data.map((row) =>
    row.map((it) => typeof it === "string" ? it.replace(/;(?=[\s"]*[=+\-@])/g, ";'") : it)
  );
  return `${BYTE_ORDER_MARK}${Papa.unparse([fields, ...rows], { escapeFormulae: FORMULA })}\r\n`;
}

/** Commonest first. */
function addedUp(pairs: CountedPair[]): CountedPair[] {
  return [...Map.groupBy(pairs, ({ a, b }) => JSON.stringify([a, b])).values()]
    .map((same) => ({ ...same[0], count: same.reduce((sum, { count }) => sum + count, 0) }))
    .sort((one, other) => other.count - one.count);
}
