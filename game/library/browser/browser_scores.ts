/** A static site's score tables, which hold the games played in this browser. */
import type { Level } from "../../core/level.ts";
import type { Proof } from "../../core/moves.ts";
import { rankOf } from "../../core/rank.ts";
import { replayOf } from "../../core/replay.ts";
import { type Library, type RankedScore, type ScoreEntry, TABLE_SIZE } from "../library.ts";
import { noSuchScore } from "../library_error.ts";
import { type Records, transact } from "./browser_store.ts";

type Scores = Pick<
  Library,
  Extract<keyof Library, `${string}${"score" | "Score"}${string}` | "bests">
>;

/** A table's entries, best first. A removed one keeps its place, so that it can come back. */
type Table = (ScoreEntry & { removed?: true })[];

/** Keeps each table under `["table", content]` and each entry's proof under `["proof", id]`. */
export function browserScores(levelOf: (id: string) => Promise<Level>): Scores {
  /** Runs `work` in a transaction. With `readwrite`, what it changes in the table is stored. */
  async function withTable<T>(
    id: string,
    mode: IDBTransactionMode,
    work: (table: Table, records: Records) => T | Promise<T>,
  ): Promise<T> {
    const { playableContent } = await import("../../level/content.ts");
    const key = ["table", await playableContent(await levelOf(id))];
    return transact(mode, async (records) => {
      const table = await records.get<Table>(key) ?? [];
      const result = await work(table, records);
      if (mode === "readwrite") records.put(key, table);
      return result;
    });
  }

  return {
    scores: (id, { limit = TABLE_SIZE } = {}) =>
      withTable(id, "readonly", (table) => shown(table).slice(0, limit)),

    bests: (id, own, limit = TABLE_SIZE) =>
      withTable(id, "readonly", (table) => {
        const seen = new Set<string>();
        return shown(table).filter(({ name }) => !seen.has(name) && seen.add(name))
          .map((entry, index) => ({ ...entry, rank: index + 1 }))
          .filter(({ name, rank }) => rank <= limit || name === own);
      }),

    score: (id, scoreId) => withTable(id, "readonly", (table) => ranked(table, scoreId)),

    async addScore(id, givenName, replay) {
      const { checkName, checkScore } = await import("../score_check.ts");
      const name = checkName(givenName);
      const level = await levelOf(id);
      const { score, duration, proof } = await checkScore(level, replay);
      const staysAhead = (other: ScoreEntry): boolean =>
        rankOf(level) === "time" ? other.duration <= duration : other.score >= score;
      return withTable(id, "readwrite", async (table, records) => {
        const alike = table.filter((entry) => entry.name === name && entry.score === score);
        let entry = await entryWithProof(records, alike, proof);
        if (!entry) {
          const number = (await records.get<number>(["lastScore"]) ?? 0) + 1;
          entry = { id: String(number), name, score, duration, date: new Date().toISOString() };
          table.splice(table.filter(staysAhead).length, 0, entry);
          records.put(["lastScore"], number);
          records.put(["proof", entry.id], proof);
        }
        delete entry.removed;
        return { id: entry.id, score, rank: ranked(table, entry.id).rank };
      });
    },

    async loadScoreReplay(id, scoreId) {
      const proof = await withTable(
        id,
        "readonly",
        (table, records) => records.get<Proof>(["proof", ranked(table, scoreId).id]),
      );
      return replayOf(await levelOf(id), proof!);
    },

    canRemoveScores: () => Promise.resolve(true),

    removeScore: (id, scoreId) =>
      withTable(id, "readwrite", (table) => {
        const entry = table.find((entry) => entry.id === scoreId);
        if (entry) entry.removed = true;
      }),

    restoreScore: (id, scoreId) =>
      withTable(id, "readwrite", (table) => {
        const entry = table.find((entry) => entry.id === scoreId);
        if (!entry) throw noSuchScore();
        delete entry.removed;
      }),
  };
}

function shown(table: Table): ScoreEntry[] {
  return table.filter((entry) => !entry.removed);
}

function ranked(table: Table, scoreId: string): RankedScore {
  const entries = shown(table);
  const index = entries.findIndex((entry) => entry.id === scoreId);
  if (index < 0) throw noSuchScore();
  return { ...entries[index], rank: index + 1 };
}

async function entryWithProof(
  records: Records,
  entries: Table,
  proof: Proof,
): Promise<Table[number] | undefined> {
  for (const entry of entries) {
    const stored = await records.get<Proof>(["proof", entry.id]);
    if (JSON.stringify(stored) === JSON.stringify(proof)) return entry;
  }
}
