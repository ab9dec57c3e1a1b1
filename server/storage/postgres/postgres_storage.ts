/** The storage that is a PostgreSQL database, which any number of servers can share. */
import type { Published } from "../../../game/library/community/community.ts";
import { subjectOf } from "../shelves.ts";
import { ROW_TABLES } from "../sql/backup_rows.ts";
import { sqlFeedback } from "../sql/feedback.ts";
import { sqlScores } from "../sql/scores.ts";
import { first, type Work } from "../sql/sql.ts";
import type { Storage } from "../storage.ts";
import { connect } from "./connection.ts";
import { unusableDatabase } from "./faults.ts";
import { recount } from "./files.ts";
import { ALONE, bringListingUpToDate, migrate } from "./schema.ts";
import { sharedNotices } from "./shared_notices.ts";
import { postgresShelf } from "./shelf.ts";

/** Throws an error that says what is wrong with the database. No file may take a shipped id. */
export async function openPostgres(
  url: string,
  isShipped: (id: string) => boolean,
): Promise<Storage> {
  const database = connect(url);
  await database.session(ALONE, async (session) => {
    await migrate(session);
    await bringListingUpToDate(session, isShipped);
  }).catch((error) => {
    throw unusableDatabase(url, error);
  });
  const notices = sharedNotices(database);
  return {
    levels: postgresShelf(database, "levels"),
    packs: postgresShelf(database, "packs"),
    feedback: sqlFeedback(
      database,
      (item, work) => database.write(subjectOf(item), counted(item, work)),
    ),
    scores: sqlScores(database),
    database,
    counts: database,
    notices,
    usedBytes: () => database.read(usedBytes()),
    async [Symbol.asyncDispose]() {
      await notices[Symbol.asyncDispose]();
      await database[Symbol.asyncDispose]();
    },
  };
}

function* counted<T>(item: Published, work: Work<T>): Work<T> {
  const result = yield* work;
  yield* recount(item);
  return result;
}

function* usedBytes(): Work<number> {
  const sizes = ["files", "revisions", "listing", ...ROW_TABLES].map((table) =>
    `pg_total_relation_size('${table}')`
  );
  return (yield* first<{ bytes: number }>(`SELECT ${sizes.join(" + ")} AS bytes`))!.bytes;
}
