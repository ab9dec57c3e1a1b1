/** Who has joined a challenge. */
import { message } from "../../../../game/core/message.ts";
import { MOST_PLAYERS } from "../../../../game/library/challenges/challenge.ts";
import { keyReused, LibraryError } from "../../../../game/library/library_error.ts";
import { all, first, insert, run, type Work } from "../sql.ts";
import { get, refuseIfClosed } from "./challenges.ts";

export interface Player {
  id: string;
  name: string;
}

/** In the order in which they joined. */
export function playersOf(code: string): Work<Player[]> {
  return all("SELECT id, name FROM players WHERE code = ? ORDER BY number", code);
}

export function playerWith(code: string, keyHash: string): Work<Player | undefined> {
  return first("SELECT id, name FROM players WHERE code = ? AND key_hash = ?", code, keyHash);
}

/** Gives the player who has this key: the one given, unless this is a repeat. */
export function* join(code: string, { id, name }: Player, keyHash: string): Work<Player> {
  const challenge = yield* get(code);
  const earlier = yield* playerWith(code, keyHash);
  if (earlier && earlier.name !== name) throw keyReused();
  if (earlier) return earlier;
  refuseIfClosed(challenge);
  const sql = "SELECT number, folded_name FROM players WHERE code = ? ORDER BY number";
  const others = yield* all<{ number: number; folded_name: string }>(sql, code);
  // Two names that differ only in case or spacing could not be told apart on a projector.
  const folded = name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
  if (others.some((other) => other.folded_name === folded)) {
    throw new LibraryError("exists", message("server.nameTaken"), "name");
  }
  if (others.length >= MOST_PLAYERS) {
    throw new LibraryError("full", message("server.challengeFull", { most: MOST_PLAYERS }));
  }
  const number = (others.at(-1)?.number ?? 0) + 1;
  yield* insert("players", { code, id, number, name, folded_name: folded, key_hash: keyHash });
  return { id, name };
}

/** Takes the player's attempts too. */
export function* removePlayer(code: string, id: string): Work<void> {
  const sql = "DELETE FROM players WHERE code = ? AND id = ? RETURNING id";
  if (!(yield* first(sql, code, id))) {
    throw new LibraryError("not_found", message("server.noPlayer"));
  }
  yield* run("DELETE FROM attempts WHERE code = ? AND player = ?", code, id);
}
