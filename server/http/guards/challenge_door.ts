/** Finds the challenge that a request names, and who its sender is there. */
import type { Context } from "hono";
import { message } from "../../../game/core/message.ts";
import { CODE_LENGTH, plainCode } from "../../../game/library/challenges/challenge.ts";
import { LibraryError } from "../../../game/library/library_error.ts";
import { digest } from "../../digest.ts";
import * as challenges from "../../storage/sql/challenges/challenges.ts";
import type { StoredChallenge } from "../../storage/sql/challenges/challenges.ts";
import { type Player, playerWith } from "../../storage/sql/challenges/players.ts";
import type { ApiParts } from "../routes/parts.ts";
import { bearerOf } from "./access.ts";

export interface Visit {
  challenge: StoredChallenge;
  isHost: boolean;
  player?: Player;
}

/** Each fails with 404 for a wrong code. The last three fail with 401 or 403 for a wrong key. */
export interface ChallengeDoor {
  anyone(c: Context): Promise<Visit>;
  hostOrPlayer(c: Context): Promise<Visit>;
  /** The admin token stands in for the host's key, so that the admin can take a challenge down. */
  host(c: Context): Promise<StoredChallenge>;
  player(c: Context): Promise<Required<Visit>>;
}

const CODE = new RegExp(`^[A-Z0-9]{${CODE_LENGTH}}$`);

export function challengeDoor(
  { storage: { database }, access, allowances }: ApiParts,
): ChallengeDoor {
  async function anyone(c: Context): Promise<Visit> {
    const code = plainCode(c.req.param("code")!);
    const secret = bearerOf(c);
    const found = CODE.test(code) ? await database.read(challenges.find(code)) : undefined;
    const hash = secret && digest(secret);
    const isHost = found !== undefined && hash === found.hostHash;
    const player = found && hash && !isHost
      ? await database.read(playerWith(code, hash))
      : undefined;
    // Someone who is guessing learns nothing from a right guess either. A key is no guess.
    if (!isHost && !player) await allowances.countCode(c, found !== undefined);
    if (!found) throw challenges.noSuchChallenge();
    // A challenge can still be read on a disk that takes no more writes.
    const challenge = challenges.isStale(found)
      ? await database.write(code, challenges.noteUse(code)).catch(() => found)
      : found;
    return { challenge, isHost, player };
  }

  function refusal(c: Context, key: "server.needsHostKey" | "server.needsPlayerKey"): LibraryError {
    return new LibraryError(bearerOf(c) ? "forbidden" : "unauthorized", message(key));
  }

  return {
    anyone,
    async hostOrPlayer(c) {
      const visit = await anyone(c);
      if (!visit.isHost && !visit.player) throw refusal(c, "server.needsPlayerKey");
      return visit;
    },
    async host(c) {
      const { challenge, isHost, player } = await anyone(c);
      if (isHost || !player && await access.sentAdminToken(c)) return challenge;
      throw refusal(c, "server.needsHostKey");
    },
    async player(c) {
      const { player, ...visit } = await anyone(c);
      if (!player) throw refusal(c, "server.needsPlayerKey");
      return { ...visit, player };
    },
  };
}
