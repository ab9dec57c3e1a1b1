import type { RankedScore } from "../../../game/library/library.ts";
import type { ScoreTable } from "../storage.ts";
import { bestFirst } from "./score_order.ts";
import { all, type Work } from "./sql.ts";

/** The work of `Scores.bestOfEach`. */
export function bestOfEach(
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
