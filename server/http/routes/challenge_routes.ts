/** What a challenge's host does, and what anyone with its code can see. */
import { type Context, Hono } from "hono";
import * as v from "valibot";
import { whole } from "../../../game/core/fields.ts";
import { message } from "../../../game/core/message.ts";
import { replayOf } from "../../../game/core/replay.ts";
import { conformed } from "../../../game/level/schema/conform.ts";
import type { Challenge } from "../../../game/library/challenges/challenge.ts";
import { randomHex } from "../../../game/library/library.ts";
import { LibraryError } from "../../../game/library/library_error.ts";
import { dealtAgain, planOf, playedLevel, withFreeCode } from "../../challenges/making.ts";
import { resultsOf, sheetOf } from "../../challenges/results.ts";
import { standingsOf, statusOf } from "../../challenges/standings.ts";
import { digest } from "../../digest.ts";
import { attemptWithProof } from "../../storage/sql/challenges/attempts.ts";
import * as challenges from "../../storage/sql/challenges/challenges.ts";
import type { StoredChallenge, StoredLevel } from "../../storage/sql/challenges/challenges.ts";
import { removePlayer } from "../../storage/sql/challenges/players.ts";
import { bodyOf, fieldsOf } from "../body.ts";
import { keyFrom } from "../guards/access.ts";
import { challengeDoor } from "../guards/challenge_door.ts";
import { idempotencyKeyOf, receiptOf } from "../requests.ts";
import type { ApiParts } from "./parts.ts";

export function challengeRoutes(parts: ApiParts): Hono {
  const { storage: { database, notices }, checker, allowances, audience } = parts;
  const door = challengeDoor(parts);

  async function hostWriting(c: Context): Promise<StoredChallenge> {
    const challenge = await door.host(c);
    await allowances.countSender(c, challenge.hostHash);
    return challenge;
  }

  async function ghostOf({ code, dare }: StoredChallenge): Promise<Challenge["ghost"]> {
    const first = dare ? await database.read(attemptWithProof(code)) : undefined;
    return first && { id: first.player, name: first.name, level: first.level, proof: first.proof };
  }

  return new Hono().basePath("/challenges")
    .post("/", async (c) => {
      const body = await bodyOf(c, { limit: "packBytes" });
      const receipt = receiptOf(c, body);
      const hostKeyFrom = (salt: string): string =>
        keyFrom(salt, `host ${idempotencyKeyOf(c) ?? ""}`);
      let made = await database.read(challenges.madeBefore(receipt));
      if (!made) {
        const charge = allowances.chargeFor(c);
        const plan = await planOf(await fieldsOf(body), checker);
        await charge(bytesOf(plan.levels));
        const salt = randomHex(24);
        const given = { ...plan, salt, receipt, hostHash: digest(hostKeyFrom(salt)) };
        made = await withFreeCode((code) =>
          database.write(receipt?.keyHash ?? code, challenges.create({ ...given, code }))
        );
      }
      return c.json({ code: made.code, hostKey: hostKeyFrom(made.salt) }, 201);
    })
    .get("/:code", async (c) => {
      const { challenge } = await door.anyone(c);
      const { code, title, seed, live } = challenge;
      const levels = (await database.read(challenges.levelsOf(code))).map(playedLevel);
      const [expires, ghost] = [challenges.expiryOf(challenge), await ghostOf(challenge)];
      return c.json(
        { title, levels, seed, live, ...statusOf(challenge), expires, ghost } satisfies Challenge,
      );
    })
    .delete("/:code", async (c) => {
      const { code } = await hostWriting(c);
      await database.write(code, challenges.remove(code));
      notices.send({ code, event: "gone" });
      return c.body(null, 204);
    })
    .get("/:code/me", async (c) => {
      const { player } = await door.hostOrPlayer(c);
      return c.json(player ? { role: "player", ...player } : { role: "host" });
    })
    .get("/:code/standings", async (c) => {
      const { challenge } = await door.anyone(c);
      return c.json(await database.read(standingsOf(challenge.code)));
    })
    .get("/:code/events", async (c) => {
      const { challenge } = await door.anyone(c);
      // The second header stops nginx from holding events back until it has a buffer full.
      const headers = { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" };
      if (c.req.method === "HEAD") return c.body(null, 200, headers);
      return c.body(await audience.follow(challenge.code), 200, headers);
    })
    .get(
      "/:code/results",
      async (c) => c.json(await database.read(resultsOf((await door.host(c)).code))),
    )
    .get("/:code/results.csv", async (c) => {
      const { code } = await door.host(c);
      return c.body(await database.read(sheetOf(code)), 200, {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": `attachment; filename="results-${code}.csv"`,
      });
    })
    .get("/:code/attempts/:id/replay", async (c) => {
      const { code } = await door.host(c);
      const attempt = await database.read(attemptWithProof(code, c.req.param("id")));
      if (!attempt) throw new LibraryError("not_found", message("server.noAttempt"));
      const [level] = await database.read(challenges.levelsOf(code, attempt.level));
      return c.json(replayOf(playedLevel(level), attempt.proof));
    })
    .post("/:code/start", async (c) => {
      const { code, levelCount } = await hostWriting(c);
      const body = await bodyOf(c);
      const schema = v.looseObject({ round: v.optional(whole(0, levelCount - 1)) });
      const { round } = conformed(schema, body.length > 0 ? await fieldsOf(body) : {});
      const status = statusOf(await database.write(code, challenges.start(code, round)));
      notices.send({ code, event: "start", data: status });
      return c.json(status);
    })
    .post("/:code/close", async (c) => {
      const { code } = await hostWriting(c);
      const status = statusOf(await database.write(code, challenges.close(code)));
      notices.send({ code, event: "changed" });
      return c.json(status);
    })
    .post("/:code/rematch", async (c) => {
      const challenge = await hostWriting(c);
      const { code, rematch } = challenge;
      let next = rematch ? await database.read(challenges.find(rematch)) : undefined;
      if (!next) {
        const charge = allowances.chargeFor(c, { keyed: true });
        const dealt = await dealtAgain(await database.read(challenges.levelsOf(code)), checker);
        await charge(bytesOf(dealt.levels));
        next = await withFreeCode((free) =>
          database.write(code, challenges.rematch(code, { ...challenge, ...dealt, code: free }))
        );
      }
      notices.send({ code, event: "changed" });
      return c.json({ code: next.code }, 201);
    })
    .delete("/:code/players/:id", async (c) => {
      const { code } = await hostWriting(c);
      await database.write(code, removePlayer(code, c.req.param("id")));
      notices.send({ code, event: "changed" });
      return c.body(null, 204);
    });
}

function bytesOf(levels: StoredLevel[]): number {
  return levels.reduce((sum, { json }) => sum + json.length, 0);
}
