/** The finished games of a challenge's players. */
import { message } from "../../../../game/core/message.ts";
import type { Proof } from "../../../../game/core/moves.ts";
import type {
  AttemptEntry,
  AttemptResult,
  LevelResult,
  Results,
} from "../../../../game/library/challenges/challenge.ts";
import { LibraryError } from "../../../../game/library/library_error.ts";
import { digest } from "../../../digest.ts";
import { all, first, insert, type Work } from "../sql.ts";
import { get, refuseIfClosed } from "./challenges.ts";

/** For one player: twice the levels of the largest pack. */
const MOST_ATTEMPTS = 1000;

export type Mistakes = Omit<Results, "attempts">;

export interface NewAttempt extends LevelResult {
  player: string;
  proof: Proof;
  mistakes: Mistakes;
}

const ENTRY =
  "CAST(attempts.number AS TEXT) AS id, player, name, level, outcome, score, time, date";
const WITH_NAMES =
  `FROM attempts JOIN players ON players.code = attempts.code AND players.id = player
  WHERE attempts.code = ?`;

/** Oldest first. */
export function attemptsOf(code: string): Work<AttemptEntry[]> {
  return all(`SELECT ${ENTRY} ${WITH_NAMES} ORDER BY attempts.number`, code);
}

export function* attemptsWithMistakes(code: string): Work<[AttemptEntry, Mistakes][]> {
  const sql = `SELECT ${ENTRY}, mistakes ${WITH_NAMES} ORDER BY attempts.number`;
  const rows = yield* all<AttemptEntry & { mistakes: string }>(sql, code);
  return rows.map(({ mistakes, ...entry }) => [entry, JSON.parse(mistakes)]);
}

/** The attempt with this id or, without one, the first. */
export function* attemptWithProof(
  code: string,
  id?: string,
): Work<AttemptEntry & { proof: Proof } | undefined> {
  if (id !== undefined && !/^\d{1,9}$/.test(id)) return undefined;
  const row = yield* first<AttemptEntry & { proof: string }>(
    `SELECT ${ENTRY}, proof ${WITH_NAMES} AND attempts.number BETWEEN ? AND ?
     ORDER BY attempts.number LIMIT 1`,
    ...[code, Number(id ?? 0), Number(id ?? 2 ** 30)],
  );
  return row && { ...row, proof: JSON.parse(row.proof) };
}

/** What came of this very game, if its player has sent it before. */
export function sentBefore(
  code: string,
  attempt: Pick<NewAttempt, "player" | "level" | "proof">,
): Work<AttemptResult | undefined> {
  return first(
    `SELECT outcome, score FROM attempts
     WHERE code = ? AND player = ? AND level = ? AND proof_hash = ?`,
    ...[code, attempt.player, attempt.level, digest(JSON.stringify(attempt.proof))],
  );
}

export function* addAttempt(code: string, attempt: NewAttempt): Work<void> {
  const challenge = yield* get(code);
  if (yield* sentBefore(code, attempt)) return;
  refuseIfClosed(challenge);
  const { player, level, outcome, score, time } = attempt;
  // The host may have removed the player while the game was being checked.
  if (!(yield* first("SELECT 1 FROM players WHERE code = ? AND id = ?", code, player))) {
    throw new LibraryError("forbidden", message("server.needsPlayerKey"));
  }
  const [{ last, made }] = yield* all<{ last: number; made: number }>(
    `SELECT coalesce(max(number), 0) AS last, count(*) FILTER (WHERE player = ?) AS made
     FROM attempts WHERE code = ?`,
    ...[player, code],
  );
  if (made >= MOST_ATTEMPTS) {
    throw new LibraryError("full", message("server.tooManyAttempts", { most: MOST_ATTEMPTS }));
  }
  const proof = JSON.stringify(attempt.proof);
  yield* insert("attempts", {
    ...{ code, number: last + 1, player, level, outcome, score, time, proof },
    date: new Date().toISOString(),
    proof_hash: digest(proof),
    mistakes: JSON.stringify(attempt.mistakes),
  });
}
