/**
 * The table that lists are read from: a row for each live level or pack, with its verdict and
 * counts beside it, so that every order is one walk along an index. It can always be made again
 * from what is stored, so no backup holds it.
 */
import type { Verdict } from "../../../game/core/solver.ts";
import type {
  Counts,
  Published,
  Rating,
  ShelfName,
} from "../../../game/library/community/community.ts";
import type { ListedEntry } from "../../../game/library/library.ts";
import type { Description } from "../shelves.ts";
import type { Claim, Listed } from "../storage.ts";
import { all, first, run, type Work } from "./sql.ts";

/** Stands for a difficulty or clear rate that there is none of, and so sorts last. */
export const NONE = -1;

/** After this long, the server that took on an assessment is thought to have stopped. */
const CLAIM_MS = 300_000;

/** `bytewise` makes text sort by its bytes: `COLLATE "C"` for PostgreSQL, nothing for SQLite. */
export function createListing(bytewise: string): string {
  const orders = ["", "plays", "likes", "difficulty", "clear_rate"].flatMap((measure) => {
    const order = `${measure && `${measure}, `}modified, id`;
    return [
      `CREATE INDEX listing_by_${measure || "date"} ON listing (shelf, ${order});`,
      `CREATE INDEX listing_of_game_by_${measure || "date"} ON listing (shelf, games, ${order});`,
    ];
  });
  return `
    CREATE TABLE listing (
      shelf TEXT NOT NULL,
      id TEXT ${bytewise} NOT NULL,
      modified TEXT ${bytewise} NOT NULL,
      games TEXT NOT NULL,
      playable INTEGER NOT NULL,
      assessed INTEGER NOT NULL,
      claimed TEXT ${bytewise} NOT NULL DEFAULT '',
      verdict TEXT,
      difficulty DOUBLE PRECISION NOT NULL DEFAULT ${NONE},
      plays INTEGER NOT NULL DEFAULT 0,
      wins INTEGER NOT NULL DEFAULT 0,
      likes INTEGER NOT NULL DEFAULT 0,
      clear_rate DOUBLE PRECISION NOT NULL DEFAULT ${NONE},
      content TEXT NOT NULL,
      basis TEXT NOT NULL,
      entry TEXT NOT NULL,
      search TEXT NOT NULL,
      PRIMARY KEY (shelf, id)
    );
    CREATE INDEX listing_unassessed ON listing (shelf, modified) WHERE assessed = 0;
    ${orders.join("\n")}`;
}

export const ENTRY_COLUMNS = "entry, assessed, verdict, difficulty, plays, wins, likes";

export interface EntryRow extends Counts {
  entry: string;
  assessed: number;
  verdict: Verdict | null;
  difficulty: number;
}

export function entryFrom(row: EntryRow): ListedEntry {
  const { entry, assessed, verdict, difficulty, plays, wins, likes } = row;
  return {
    ...JSON.parse(entry),
    assessed: assessed === 1,
    verdict,
    difficulty: difficulty === NONE ? null : difficulty,
    plays,
    wins,
    likes,
  };
}

/** Adds or replaces a row, which keeps its verdict while the basis is the same. Set its counts next. */
export function* putListed(described: Description): Work<void> {
  const { shelf, id, entry, search, content, basis } = described;
  yield* run("DELETE FROM listing WHERE shelf = ? AND id = ? AND basis <> ?", shelf, id, basis);
  yield* run(
    `INSERT INTO listing
       (shelf, id, modified, games, playable, assessed, content, basis, entry, search)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT (shelf, id) DO UPDATE
     SET modified = excluded.modified, entry = excluded.entry, search = excluded.search`,
    ...[shelf, id, entry.modified, entry.games?.join(" ") ?? entry.game],
    // What has errors gets no verdict, so there is none to wait for.
    ...[+entry.playable, +!entry.playable, content, basis, JSON.stringify(entry), search],
  );
}

export function* removeListed({ shelf, id }: Published): Work<void> {
  yield* run("DELETE FROM listing WHERE shelf = ? AND id = ?", shelf, id);
}

export function* findListed({ shelf, id }: Published): Work<Listed | undefined> {
  const row = yield* first<EntryRow & { content: string }>(
    `SELECT ${ENTRY_COLUMNS}, content FROM listing WHERE shelf = ? AND id = ?`,
    ...[shelf, id],
  );
  return row && { entry: entryFrom(row), content: row.content };
}

/** Writes nothing if they are as they were. */
export function* setCounts({ shelf, id }: Published, { plays, wins, likes }: Counts): Work<void> {
  yield* run(
    `UPDATE listing SET plays = ?, wins = ?, likes = ?, clear_rate = ?
     WHERE shelf = ? AND id = ? AND (plays <> ? OR wins <> ? OR likes <> ?)`,
    ...[plays, wins, likes, plays > 0 ? wins / plays : NONE],
    ...[shelf, id, plays, wins, likes],
  );
}

/** The ids whose rows show plays or likes. */
export function* listedWithCounts(shelf: ShelfName): Work<string[]> {
  const rows = yield* all<{ id: string }>(
    `SELECT id FROM listing WHERE shelf = ? AND plays > 0
     UNION SELECT id FROM listing WHERE shelf = ? AND likes > 0`,
    ...[shelf, shelf],
  );
  return rows.map(({ id }) => id);
}

/** The last saved goes first, since its author is the likeliest to be waiting. */
export function* claimUnassessed(shelf: ShelfName): Work<Claim | undefined> {
  const found = yield* first<Claim>(
    `SELECT id, basis FROM listing WHERE shelf = ? AND assessed = 0 AND claimed < ?
     ORDER BY modified DESC LIMIT 1`,
    ...[shelf, new Date(Date.now() - CLAIM_MS).toISOString()],
  );
  if (!found) return undefined;
  const now = new Date().toISOString();
  yield* run("UPDATE listing SET claimed = ? WHERE shelf = ? AND id = ?", now, shelf, found.id);
  return found;
}

export function* setRating(shelf: ShelfName, { id, basis }: Claim, rating: Rating): Work<void> {
  yield* run(
    `UPDATE listing SET assessed = 1, verdict = ?, difficulty = ?
     WHERE shelf = ? AND id = ? AND basis = ?`,
    ...[rating.verdict, rating.difficulty ?? NONE, shelf, id, basis],
  );
}
