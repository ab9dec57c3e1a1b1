/** A static site's score tables, which hold the games played in this browser. */
import type { Level } from "../core/level.ts";
import type { Proof } from "../core/moves.ts";
import { transact } from "./browser_store.ts";
import type { Library, ScoreEntry } from "./library.ts";
import { noSuchScore } from "./library_error.ts";

type Scores = Pick<Library, "scores" | "addScore" | "loadScoreReplay" | "removeScore">;

/** Keeps a table's entries under `["table", content]` and each proof under `["proof", id]`. */
export function browserScores(levelOf: (id: string) => Promise<Level>): Scores {
  async function tableOf(id: string): Promise<{ level: Level; key: string[] }> {
    const level = await levelOf(id);
    const { playableContent } = await import("../level/content.ts");
    return { level, key: ["table", await playableContent(level)] };
  }

  return {
    async scores(id) {
      const { key } = await tableOf(id);
      return await transact("readonly", (records) => records.get<ScoreEntry[]>(key)) ?? [];
    },

    async addScore(id, givenName, replay) {
      const [{ level, key }, { checkName, judge }] = await Promise.all([
        tableOf(id),
        import("./score_check.ts"),
      ]);
      const name = checkName(givenName);
      const { score, duration, proof } = await judge(level, replay);
      return transact("readwrite", async (records) => {
        const number = (await records.get<number>(["lastScore"]) ?? 0) + 1;
        const entry = { id: String(number), name, score, duration, date: new Date().toISOString() };
        const table = await records.get<ScoreEntry[]>(key) ?? [];
        const above = table.filter((other) => other.score >= score).length;
        records.put(["lastScore"], number);
        records.put(key, table.toSpliced(above, 0, entry));
        records.put(["proof", entry.id], proof);
        return { id: entry.id, score, rank: above + 1 };
      });
    },

    async loadScoreReplay(id, scoreId) {
      const { level, key } = await tableOf(id);
      return transact("readonly", async (records) => {
        const table = await records.get<ScoreEntry[]>(key);
        if (!table?.some((entry) => entry.id === scoreId)) throw noSuchScore();
        return { ...(await records.get<Proof>(["proof", scoreId]))!, level };
      });
    },

    async removeScore(id, scoreId) {
      const { key } = await tableOf(id);
      await transact("readwrite", async (records) => {
        const table = await records.get<ScoreEntry[]>(key);
        if (!table?.some((entry) => entry.id === scoreId)) throw noSuchScore();
        records.put(key, table.filter((entry) => entry.id !== scoreId));
        records.delete(["proof", scoreId]);
      });
    },
  };
}
