/** The score tables. A removed entry keeps its row, so that it can come back. */
import type { Placing, RankedScore, ScoreEntry } from "../../../game/library/library.ts";
import { noSuchScore } from "../../../game/library/library_error.ts";
import type { NewScore, Scores, ScoreTable } from "../storage.ts";
import { keepReceipt, madeBefore } from "./receipts.ts";
import { bestFirst, rankColumn } from "./score_order.ts";
import { all, type Database, first, type Work } from "./sql.ts";

const ENTRY = "CAST(id AS TEXT) AS id, name, score, duration, date";

export function sqlScores(database: Database): Scores {
  return {
    best: (table, limit) =>
      database.read(all<ScoreEntry>(
        `SELECT ${ENTRY} FROM scores WHERE content = ? AND removed = 0
         ORDER BY ${bestFirst(table.rank)} LIMIT ?`,
        ...[table.content, limit],
      )),
    bestOfEach: (...query) => database.read(bestOfEach(...query)),
    find: (table, id) =>
      database.read(shownRow<RankedScore>(`${ENTRY}, ${rankColumn(table.rank)}`, table, id)),
    proof: async (table, id) =>
      JSON.parse((await database.read(shownRow<{ proof: string }>("proof", table, id))).proof),

    async add(table, entry, charge) {
      const earlier = await database.read(madeBefore<Placing>(entry.receipt));
      if (earlier) return earlier;
      const proof = JSON.stringify(entry.proof);
      const same = await database.read(sameEntry(table, entry, proof));
      if (!same || entry.receipt) await charge(same ? 0 : proof.length);
      return await database.write(table.content, add(table, entry, proof));
    },

    remove: (table, id) => database.write(table.content, remove(table, id)),
    restore: (table, id) => database.write(table.content, setRemoved(table, id, false)),
  };
}

function bestOfEach(
  { content, rank }: ScoreTable,
  limit: number,
  name: string,
): Work<RankedScore[]> {
  return all<RankedScore>(
    `WITH tries AS (
       SELECT id, name, score, duration,
         row_number() OVER (PARTITION BY name ORDER BY ${bestFirst(rank)}) AS nth
       FROM scores WHERE content = ? AND removed = 0
     ), bests AS (
       SELECT id, name,
         CAST(row_number() OVER (ORDER BY ${bestFirst(rank, "tries")}) AS INTEGER) AS rank
       FROM tries WHERE nth = 1
     )
     SELECT CAST(scores.id AS TEXT) AS id, scores.name, score, duration, date, rank
     FROM bests JOIN scores ON scores.id = bests.id
     WHERE rank <= ? OR bests.name = ? ORDER BY rank`,
    ...[content, limit, name],
  );
}

function* add(table: ScoreTable, entry: NewScore, proof: string): Work<Placing> {
  const { name, score, duration, receipt } = entry;
  const earlier = yield* madeBefore<Placing>(receipt);
  if (earlier) return earlier;
  const same = yield* sameEntry(table, entry, proof);
  if (same) yield* setRemoved(table, same.id, false);
  const { id } = same ?? (yield* first<{ id: string }>(
    `INSERT INTO scores (content, name, score, duration, date, proof) VALUES (?, ?, ?, ?, ?, ?)
     RETURNING CAST(id AS TEXT) AS id`,
    ...[table.content, name, score, duration, new Date().toISOString(), proof],
  ))!;
  const placing = {
    id,
    score,
    ...yield* shownRow<{ rank: number }>(rankColumn(table.rank), table, id),
  };
  if (receipt) yield* keepReceipt(receipt, placing);
  return placing;
}

function sameEntry(
  table: ScoreTable,
  { score, name }: NewScore,
  proof: string,
): Work<{ id: string } | undefined> {
  return first(
    `SELECT CAST(id AS TEXT) AS id FROM scores
     WHERE content = ? AND score = ? AND name = ? AND proof = ?`,
    ...[table.content, score, name, proof],
  );
}

function* remove(table: ScoreTable, id: string): Work<void> {
  yield* shownRow("id", table, id);
  yield* setRemoved(table, id, true);
}

function* setRemoved(table: ScoreTable, id: string, removed: boolean): Work<void> {
  const sql = "UPDATE scores SET removed = ? WHERE content = ? AND id = ? RETURNING id";
  if (!(yield* first(sql, +removed, table.content, numberOf(id)))) throw noSuchScore();
}

function* shownRow<Row>(columns: string, table: ScoreTable, id: string): Work<Row> {
  const sql = `SELECT ${columns} FROM scores WHERE content = ? AND id = ? AND removed = 0`;
  const row = yield* first<Row>(sql, table.content, numberOf(id));
  if (!row) throw noSuchScore();
  return row;
}

function numberOf(id: string): number {
  if (!/^\d{1,15}$/.test(id)) throw noSuchScore();
  return Number(id);
}
