/** The score tables of a data folder. A removed entry keeps its row, so that it can come back. */
import type { Placing, RankedScore, ScoreEntry } from "../../../game/library/library.ts";
import { noSuchScore } from "../../../game/library/library_error.ts";
import { bestOfEach } from "../sql/name_bests.ts";
import { bestFirst, rankColumn } from "../sql/score_order.ts";
import type { NewScore, Scores, ScoreTable } from "../storage.ts";
import { keepReceipt, madeBefore } from "./receipts.ts";
import type { Records } from "./records.ts";
import { finish } from "./records_database.ts";
import { turnTaker } from "./turns.ts";

const ENTRY = "CAST(id AS TEXT) AS id, name, score, duration, date";

export function scoreTables(records: Records): Scores {
  const inTurn = turnTaker();

  function shownRow<Row>(columns: string, table: ScoreTable, id: string): Row {
    const sql = `SELECT ${columns} FROM scores WHERE content = ? AND id = ? AND NOT removed`;
    const row = records.get<Row>(sql, table.content, id);
    if (!row) throw noSuchScore();
    return row;
  }

  function setRemoved(table: ScoreTable, id: string, removed: boolean): void {
    const sql = "UPDATE scores SET removed = ? WHERE content = ? AND id = ?";
    if (records.run(sql, +removed, table.content, id) === 0) throw noSuchScore();
  }

  function insert(table: ScoreTable, { name, score, duration }: NewScore, proof: string): string {
    return records.get<{ id: string }>(
      `INSERT INTO scores (content, name, score, duration, date, proof) VALUES (?, ?, ?, ?, ?, ?)
       RETURNING CAST(id AS TEXT) AS id`,
      ...[table.content, name, score, duration, new Date().toISOString(), proof],
    )!.id;
  }

  return {
    best: (table, limit) =>
      Promise.try(() =>
        records.all<ScoreEntry>(
          `SELECT ${ENTRY} FROM scores WHERE content = ? AND NOT removed
           ORDER BY ${bestFirst(table.rank)} LIMIT ?`,
          table.content,
          limit,
        )
      ),

    bestOfEach: (...query) => Promise.try(() => finish(records, bestOfEach(...query))),

    find: (table, id) =>
      Promise.try(() => shownRow<RankedScore>(`${ENTRY}, ${rankColumn(table.rank)}`, table, id)),

    proof: (table, id) =>
      Promise.try(() => JSON.parse(shownRow<{ proof: string }>("proof", table, id).proof)),

    add: (table, entry, charge) =>
      inTurn("any table", async () => {
        const { name, score, receipt } = entry;
        const earlier = madeBefore<Placing>(records, receipt);
        if (earlier) return earlier;
        const proof = JSON.stringify(entry.proof);
        const same = records.get<{ id: string }>(
          `SELECT CAST(id AS TEXT) AS id FROM scores
           WHERE content = ? AND score = ? AND name = ? AND proof = ?`,
          ...[table.content, score, name, proof],
        );
        if (!same || receipt) await charge(same ? 0 : proof.length);
        return records.write(() => {
          const id = same?.id ?? insert(table, entry, proof);
          if (same) setRemoved(table, id, false);
          const placing = {
            id,
            score,
            ...shownRow<{ rank: number }>(rankColumn(table.rank), table, id),
          };
          if (receipt) keepReceipt(records, receipt, placing);
          return placing;
        });
      }),

    remove: (table, id) =>
      Promise.try(() =>
        records.write(() => {
          shownRow("id", table, id);
          setRemoved(table, id, true);
        })
      ),

    restore: (table, id) => Promise.try(() => records.write(() => setRemoved(table, id, false))),
  };
}
