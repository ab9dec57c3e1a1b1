/** One page of a list: its filters, its search and its order. */
import {
  boundNames,
  type Measure,
  type ShelfName,
  SORTS,
} from "../../../game/library/community/community.ts";
import type { LevelPage, ListQuery } from "../../../game/library/library.ts";
import { fold, PAGE_SIZE, readCursor, writeCursor } from "../../../game/library/listing.ts";
import { badCursor } from "../../../game/library/library_error.ts";
import { ENTRY_COLUMNS, entryFrom, type EntryRow, NONE } from "./listing.ts";
import { all, type Value, type Work } from "./sql.ts";

const COLUMNS: Record<Measure, string> = {
  difficulty: "difficulty",
  plays: "plays",
  likes: "likes",
  clearRate: "clear_rate",
};

/** SQLite refuses a long pattern, and no text that is searched is this long. */
const LONGEST_SEARCH = 10_000;
const LARGEST_COUNT = 2 ** 31 - 1;

type Test = [sql: string, ...values: Value[]];

export function* listingPage(shelf: ShelfName, query: ListQuery): Work<Omit<LevelPage, "broken">> {
  const { sort = "new", limit = PAGE_SIZE, after } = query;
  const measure = SORTS[sort];
  const order = [...measure ? [COLUMNS[measure]] : [], "modified", "id"];
  const tests = testsOf(shelf, query);
  if (after) tests.push([`(${order}) < (${order.map(() => "?")})`, ...placeIn(after, measure)]);
  const rows = yield* all<EntryRow & { id: string; modified: string; measured?: number }>(
    `SELECT ${ENTRY_COLUMNS}, id, modified ${measure ? `, ${order[0]} AS measured` : ""}
     FROM listing WHERE ${tests.map(([sql]) => sql).join(" AND ")}
     ORDER BY ${order.map((column) => `${column} DESC`)} LIMIT ?`,
    ...tests.flatMap(([, ...values]) => values),
    limit + 1,
  );
  return {
    levels: rows.slice(0, limit).map(entryFrom),
    next: rows.length > limit ? writeCursor(rows[limit - 1]) : null,
  };
}

function testsOf(shelf: ShelfName, query: ListQuery): Test[] {
  const { game, q, unfinished, verdict } = query;
  const tests: Test[] = [["shelf = ?", shelf]];
  if (!unfinished) tests.push(["playable = 1"]);
  // A pack may hold levels of several games.
  if (game) tests.push(shelf === "packs" ? holding("games", game) : ["games = ?", game]);
  if (q) tests.push(holding("search", fold(q).slice(0, LONGEST_SEARCH)));
  if (verdict) tests.push(["verdict = ?", verdict]);
  for (const measure of Object.keys(COLUMNS) as Measure[]) {
    const [min, max] = boundNames(measure).map((name) => query[name]);
    // The sum keeps the database on the index of the order, which spares it sorting every match.
    const column = COLUMNS[measure] + (measure === SORTS[query.sort ?? "new"] ? "" : " + 0");
    if (min !== undefined) tests.push([`${column} >= ?`, min]);
    if (max !== undefined) tests.push([`${column} <= ? AND ${column} > ${NONE}`, max]);
  }
  return tests;
}

function holding(column: string, text: string): Test {
  return [`${column} LIKE ? ESCAPE '!'`, `%${text.replace(/[!%_]/g, "!$&")}%`];
}

/** Refuses a cursor that no page in this order can have given. */
function placeIn(cursor: string, measure: Measure | undefined): Value[] {
  const { measured, modified, id } = readCursor(cursor);
  if (!measure && measured === undefined) return [modified, id];
  if (!measure || measured === undefined) throw badCursor();
  const isCount = measure === "plays" || measure === "likes";
  const fits = Math.abs(measured) <= LARGEST_COUNT && (!isCount || Number.isInteger(measured));
  if (!fits) throw badCursor();
  return [measured, modified, id];
}
