/** What visitors leave on a level or pack: plays, likes and reports. */
import {
  type Counts,
  type Play,
  PLAYS_KEPT,
  type Published,
  type Reported,
  type ShelfName,
} from "../../../game/library/community/community.ts";
import { digest } from "../../digest.ts";
import { subjectOf } from "../shelves.ts";
import type { Feedback, NewPlay } from "../storage.ts";
import { all, type Database, first, insert, run, type Work } from "./sql.ts";

/**
 * Runs work that changes an item's counts as one transaction, in turn with others on that item,
 * and then brings its row of the listing up to date: see `countsOf` and `setCounts`.
 */
export type WriteCounted = <T>(item: Published, work: Work<T>) => Promise<T>;

const OF_ITEM = "shelf = ? AND id = ?";
const REASONS_SHOWN = 20;

export function sqlFeedback(database: Database, writeCounted: WriteCounted): Feedback {
  return {
    async addPlay(item, play, charge) {
      const proof = JSON.stringify(play.proof);
      const mark = digest(`${play.content} ${play.level} ${proof}`).slice(0, 32);
      if (await database.read(isCounted(item, mark))) return;
      await charge(Math.max(0, proof.length - await database.read(bytesFreed(item))));
      await writeCounted(item, addPlay(item, play, proof, mark));
    },

    plays: ({ shelf, id }, content) =>
      database.read(all<Play>(
        `SELECT CAST(number AS TEXT) AS id, level, outcome, score, duration, date FROM plays
         WHERE shelf = ? AND plays.id = ? AND content = ? ORDER BY number DESC`,
        ...[shelf, id, content],
      )),

    async playProof({ shelf, id }, content, play) {
      const row = await database.read(first<{ level: number; proof: string }>(
        `SELECT level, proof FROM plays WHERE ${OF_ITEM} AND content = ? AND number = ?`,
        ...[shelf, id, content, /^\d{1,9}$/.test(play) ? Number(play) : 0],
      ));
      return row && { level: row.level, proof: JSON.parse(row.proof) };
    },

    async setLike(item, liker, liked, charge) {
      const key = [item.shelf, item.id, liker];
      const where = `FROM likes WHERE ${OF_ITEM} AND liker = ?`;
      if (liked === Boolean(await database.read(first(`SELECT 1 ${where}`, ...key)))) return;
      if (liked) await charge(0);
      const change = liked
        ? "INSERT INTO likes (shelf, id, liker) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        : `DELETE ${where}`;
      await writeCounted(item, run(change, ...key));
    },

    async addReport(item, { mark, reason }, charge) {
      const key = [item.shelf, item.id, mark];
      const same = first(`SELECT 1 FROM reports WHERE ${OF_ITEM} AND mark = ?`, ...key);
      if (await database.read(same)) return;
      await charge(reason.length);
      await database.write(
        subjectOf(item),
        run(
          `INSERT INTO reports (shelf, id, mark, reason, date) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT DO NOTHING`,
          ...[...key, reason, new Date().toISOString()],
        ),
      );
    },

    reported: () =>
      database.read(all<Published & Pick<Reported, "count">>(
        `SELECT shelf, id, CAST(count(*) AS INTEGER) AS count FROM reports
         GROUP BY shelf, id ORDER BY max(date) DESC`,
      )),

    reports: ({ shelf, id }) =>
      database.read(all<Reported["reports"][number]>(
        `SELECT reason, date FROM reports WHERE ${OF_ITEM} ORDER BY date DESC LIMIT ?`,
        ...[shelf, id, REASONS_SHOWN],
      )),

    dismissReports: (item) =>
      database.write(
        subjectOf(item),
        run(`DELETE FROM reports WHERE ${OF_ITEM}`, item.shelf, item.id),
      ),
  };
}

/** What the listing shows of an item whose playable content has this hash. */
export function* countsOf({ shelf, id }: Published, content: string): Work<Counts> {
  const played = yield* first<Omit<Counts, "likes">>(
    `SELECT plays, wins FROM play_counts WHERE ${OF_ITEM} AND content = ?`,
    ...[shelf, id, content],
  );
  const liked = yield* first<Pick<Counts, "likes">>(
    `SELECT CAST(count(*) AS INTEGER) AS likes FROM likes WHERE ${OF_ITEM}`,
    ...[shelf, id],
  );
  return { plays: 0, wins: 0, ...played, ...liked! };
}

/** The ids that have plays or likes. */
export function* countedIds(shelf: ShelfName): Work<string[]> {
  const rows = yield* all<{ id: string }>(
    "SELECT id FROM play_counts WHERE shelf = ? UNION SELECT id FROM likes WHERE shelf = ?",
    ...[shelf, shelf],
  );
  return rows.map(({ id }) => id);
}

function* isCounted({ shelf, id }: Published, mark: string): Work<boolean> {
  const sql = `SELECT 1 FROM play_marks WHERE ${OF_ITEM} AND mark = ?`;
  return Boolean(yield* first(sql, shelf, id, mark));
}

/** The size of the replay that the next one pushes out. */
function* bytesFreed({ shelf, id }: Published): Work<number> {
  const oldest = yield* first<{ size: number }>(
    `SELECT length(proof) AS size FROM plays WHERE ${OF_ITEM}
     ORDER BY number DESC LIMIT 1 OFFSET ${PLAYS_KEPT - 1}`,
    ...[shelf, id],
  );
  return oldest?.size ?? 0;
}

function* addPlay(item: Published, play: NewPlay, proof: string, mark: string): Work<void> {
  if (yield* isCounted(item, mark)) return;
  const { shelf, id } = item;
  const { content, level, outcome, score, duration } = play;
  yield* insert("play_marks", { shelf, id, mark });
  yield* run(
    `INSERT INTO play_counts (shelf, id, content, plays, wins) VALUES (?, ?, ?, 1, ?)
     ON CONFLICT (shelf, id, content) DO UPDATE
     SET plays = play_counts.plays + 1, wins = play_counts.wins + excluded.wins`,
    ...[shelf, id, content, +(outcome === "won")],
  );
  const { number } = (yield* first<{ number: number }>(
    `SELECT coalesce(max(number), 0) + 1 AS number FROM plays WHERE ${OF_ITEM}`,
    ...[shelf, id],
  ))!;
  const date = new Date().toISOString();
  const game = { content, level, outcome, score, duration, date, proof };
  yield* insert("plays", { shelf, id, number, ...game });
  yield* run(`DELETE FROM plays WHERE ${OF_ITEM} AND number <= ?`, shelf, id, number - PLAYS_KEPT);
}
