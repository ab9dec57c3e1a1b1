import type { DatabaseSync } from "node:sqlite";
import type { Level } from "../../game/core/level.ts";
import type { Replay } from "../../game/core/replay.ts";
import { playableContent } from "../../game/level/content.ts";
import type { Judgement } from "../../game/library/score_check.ts";
import type { Placing, ScoreEntry } from "../../game/library/library.ts";
import { noSuchScore } from "../../game/library/library_error.ts";
import { digest } from "../digest.ts";

/** A table for each playable content. Of equal scores, the earlier ranks higher. */
export class ScoreTables {
  constructor(readonly records: DatabaseSync) {}

  async best(level: Level, limit: number): Promise<ScoreEntry[]> {
    return this.records.prepare(
      `SELECT CAST(id AS TEXT) AS id, name, score, duration, date FROM scores
       WHERE content = ? ORDER BY score DESC, scores.id LIMIT ?`,
    ).all(await tableOf(level), limit) as unknown as ScoreEntry[];
  }

  async add(level: Level, name: string, { score, duration, proof }: Judgement): Promise<Placing> {
    const table = await tableOf(level);
    const { lastInsertRowid } = this.records.prepare(
      "INSERT INTO scores (content, name, score, duration, date, proof) VALUES (?, ?, ?, ?, ?, ?)",
    ).run(table, name, score, duration, new Date().toISOString(), JSON.stringify(proof));
    const { rank } = this.records.prepare(
      "SELECT count(*) AS rank FROM scores WHERE content = ? AND score >= ?",
    ).get(table, score) as { rank: number };
    return { id: String(lastInsertRowid), score, rank };
  }

  async replay(level: Level, id: string): Promise<Replay> {
    const row = this.records.prepare("SELECT proof FROM scores WHERE content = ? AND id = ?")
      .get(await tableOf(level), id);
    if (!row) throw noSuchScore();
    return { ...JSON.parse(row.proof as string), level };
  }

  async remove(level: Level, id: string): Promise<void> {
    const { changes } = this.records.prepare("DELETE FROM scores WHERE content = ? AND id = ?")
      .run(await tableOf(level), id);
    if (!changes) throw noSuchScore();
  }
}

async function tableOf(level: Level): Promise<string> {
  return digest(await playableContent(level));
}
