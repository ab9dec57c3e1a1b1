/** What a challenge's players send: a name, finished games, and how far a live one has come. */
import { Hono } from "hono";
import * as v from "valibot";
import { decimal, whole } from "../../../game/core/fields.ts";
import { message } from "../../../game/core/message.ts";
import { dealerOf } from "../../../game/core/moves.ts";
import { conformed } from "../../../game/level/schema/conform.ts";
import { plainCode } from "../../../game/library/challenges/challenge.ts";
import { randomHex } from "../../../game/library/library.ts";
import { LibraryError } from "../../../game/library/library_error.ts";
import { checkName, type Terms } from "../../../game/library/score_check.ts";
import { playedLevel } from "../../challenges/making.ts";
import { mistakesIn } from "../../challenges/results.ts";
import { digest } from "../../digest.ts";
import { addAttempt, attemptWithProof, sentBefore } from "../../storage/sql/challenges/attempts.ts";
import {
  levelsOf,
  noSuchChallenge,
  refuseIfClosed,
  type StoredChallenge,
} from "../../storage/sql/challenges/challenges.ts";
import { join } from "../../storage/sql/challenges/players.ts";
import type { Work } from "../../storage/sql/sql.ts";
import { bodyOf, fieldsOf } from "../body.ts";
import { bearerOf, keyFrom } from "../guards/access.ts";
import { challengeDoor, type Visit } from "../guards/challenge_door.ts";
import { seatMemory } from "../guards/seat_memory.ts";
import { idempotencyKeyOf } from "../requests.ts";
import type { ApiParts } from "./parts.ts";

export function playerRoutes(parts: ApiParts): Hono {
  const { storage: { database, notices }, checker, allowances } = parts;
  const door = challengeDoor(parts);
  const recall = seatMemory<Required<Visit>>(notices);

  return new Hono().basePath("/challenges/:code")
    .post("/players", async (c) => {
      const { code, salt } = (await door.anyone(c)).challenge;
      await allowances.countJoin(c);
      const name = checkName((await fieldsOf(await bodyOf(c))).name);
      const playerKey = keyFrom(salt, `player ${idempotencyKeyOf(c) ?? randomHex(16)}`);
      const id = randomHex(6);
      await allowances.chargeFor(c, { keyed: true })(0);
      const player = await database.write(code, join(code, { id, name }, digest(playerKey)));
      if (player.id === id) notices.send({ code, event: "joined", data: player });
      return c.json({ id: player.id, playerKey }, 201);
    })
    .post("/attempts", async (c) => {
      const { challenge, player } = await door.player(c);
      const { code } = challenge;
      await allowances.countSender(c, player.id);
      const { replay, ...fields } = await fieldsOf(await bodyOf(c));
      const { level } = conformed(v.looseObject({ level: indexIn(challenge) }), fields);
      // Read before the check, so that a queue of other people's replays costs no place.
      const raced = challenge.live ? timeSinceStart(challenge, level) : undefined;
      const [stored] = await database.read(levelsOf(code, level));
      if (!stored) throw noSuchChallenge();
      const played = playedLevel(stored);
      const game = { player: player.id, level, proof: await checker.proofIn(replay, played) };
      let result = await database.read(sentBefore(code, game));
      if (!result) {
        refuseIfClosed(challenge);
        const terms = await database.read(termsOf(challenge, level));
        const { outcome, score, duration, misses } = await checker.check(played, game.proof, terms);
        result = { outcome, score };
        const attempt = {
          ...game,
          ...result,
          time: raced ?? duration,
          mistakes: mistakesIn(misses),
        };
        const charge = allowances.chargeFor(c, { keyed: true, payer: player.id });
        await charge(JSON.stringify(attempt).length);
        await database.write(code, addAttempt(code, attempt));
      }
      notices.send({ code, event: "changed" });
      return c.json(result, 201);
    })
    .post("/progress", async (c) => {
      const code = plainCode(c.req.param("code")!);
      const { challenge, player } = await recall(code, bearerOf(c) ?? "", () => door.player(c));
      await allowances.countProgress(c, player.id);
      const schema = v.looseObject({
        level: indexIn(challenge, Math.max(0, challenge.starts.length - 1)),
        progress: v.optional(decimal(0, 1), 0),
        score: v.optional(whole(0, Number.MAX_SAFE_INTEGER), 0),
      });
      const { level, progress, score } = conformed(schema, await fieldsOf(await bodyOf(c)));
      notices.send({ code, event: "progress", data: { ...player, level, progress, score } });
      return c.body(null, 204);
    });
}

/** Everybody plays one deal. A dare's is that of its first game, which was dealt before the dare. */
function* termsOf({ code, seed, dare }: StoredChallenge, level: number): Work<Terms> {
  const ghost = dare ? yield* attemptWithProof(code) : undefined;
  if (dare && !ghost) return { mayLose: true, seed };
  return { mayLose: true, seed, dealer: ghost?.level === level ? dealerOf(ghost.proof) : "newest" };
}

function indexIn({ levelCount }: StoredChallenge, usual = 0): v.GenericSchema<unknown, number> {
  return v.optional(whole(0, levelCount - 1), usual);
}

function timeSinceStart(challenge: StoredChallenge, round: number): number {
  const time = Date.now() - Date.parse(challenge.starts[round]);
  if (time >= 0) return time;
  refuseIfClosed(challenge);
  throw new LibraryError("not_started", message("server.notStarted"));
}
