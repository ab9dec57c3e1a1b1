/** What a challenge's players send: a name, finished games, and how far a live one has come. */
import { Hono } from "hono";
import * as v from "valibot";
import { decimal, whole } from "../../../game/core/fields.ts";
import { message } from "../../../game/core/message.ts";
import { plainCode } from "../../../game/library/challenges/challenge.ts";
import { randomHex } from "../../../game/library/library.ts";
import { LibraryError } from "../../../game/library/library_error.ts";
import { checkName } from "../../../game/library/score_check.ts";
import { playedLevel } from "../../challenges/making.ts";
import { mistakesIn } from "../../challenges/results.ts";
import { digest } from "../../digest.ts";
import { addAttempt, sentBefore } from "../../storage/sql/challenges/attempts.ts";
import {
  levelsOf,
  noSuchChallenge,
  refuseIfClosed,
  type StoredChallenge,
} from "../../storage/sql/challenges/challenges.ts";
import { join } from "../../storage/sql/challenges/players.ts";
import { bodyOf, conformed, fieldsOf } from "../body.ts";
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
      const { code, seed } = challenge;
      await allowances.countSender(c, player.id);
      const charge = allowances.chargeFor(c, { keyed: true, payer: player.id });
      const { replay, ...fields } = await fieldsOf(await bodyOf(c));
      const { level } = conformed(v.looseObject({ level: indexIn(challenge) }), fields);
      // Read before the check, so that a queue of other people's replays costs no place.
      const raced = challenge.live ? timeSinceStart(challenge, level) : undefined;
      const [stored] = await database.read(levelsOf(code, level));
      if (!stored) throw noSuchChallenge();
      const game = await checker.check(playedLevel(stored), replay, { mayLose: true, seed });
      const { outcome, score, proof } = game;
      const [time, mistakes] = [raced ?? game.duration, mistakesIn(game.misses)];
      const attempt = { player: player.id, level, outcome, score, time, proof, mistakes };
      if (!await database.read(sentBefore(code, attempt))) {
        refuseIfClosed(challenge);
        await charge(JSON.stringify(attempt).length);
        await database.write(code, addAttempt(code, attempt));
      }
      notices.send({ code, event: "changed" });
      return c.json({ outcome, score }, 201);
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
      notices.send({
        code,
        event: "progress",
        data: { ...player, level, progress, score },
      });
      return c.body(null, 204);
    });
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
