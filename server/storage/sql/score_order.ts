/** The order of a score table, as pieces of SQL. Of equal entries, the earlier comes first. */
import type { Rank } from "../../../game/core/rank.ts";

const MEASURES: Record<Rank, { column: string; direction: string; better: string }> = {
  score: { column: "score", direction: "DESC", better: ">" },
  time: { column: "duration", direction: "ASC", better: "<" },
};

/** What follows `ORDER BY`, for rows that go by the name `rows`. */
export function bestFirst(rank: Rank, rows = "scores"): string {
  const { column, direction } = MEASURES[rank];
  return `${rows}.${column} ${direction}, ${rows}.id`;
}

/** The column `rank`, for a row of `scores`: how many shown entries are ahead of it, and one. */
export function rankColumn(rank: Rank): string {
  const { column, better } = MEASURES[rank];
  return `(SELECT CAST(count(*) AS INTEGER) FROM scores AS other
    WHERE other.content = scores.content AND other.removed = 0
      AND other.${column} ${better}= scores.${column}
      AND (other.${column} ${better} scores.${column} OR other.id <= scores.id)) AS rank`;
}
