import assert from "node:assert/strict";
import type { Standings } from "../../../game/library/challenges/challenge.ts";
import type { Placing, RankedScore } from "../../../game/library/library.ts";
import { bearer, call } from "../../support/servers/api.ts";
import { makeChallenge } from "../../support/challenges.ts";
import { startServer } from "../../support/servers/server.ts";
import { timedWin } from "../../support/ricochet/timed_wins.ts";

const GAMES = [["Ana", 900, "many"], ["Bo", 850, "few"], ["Cy", 850, "many"], [
  "Ana",
  800,
  "few",
]] as const;

Deno.test("tables and standings go by what the level is ranked by", async (t) => {
  await using server = await startServer();
  const expected = {
    score: {
      placings: [1, 2, 2, 4],
      all: "Ana Cy Bo Ana",
      bests: "Ana Cy Bo",
      standings: "Cy Ana Bo",
    },
    time: {
      placings: [1, 1, 2, 1],
      all: "Ana Bo Cy Ana",
      bests: "Ana Bo Cy",
      standings: "Ana Cy Bo",
    },
  };
  const namesOf = (rows: { name: string }[]): string => rows.map(({ name }) => name).join(" ");

  for (const rank of ["score", "time"] as const) {
    await t.step(rank, async () => {
      const { level, seed } = timedWin(rank, 0, "few");
      const path = `/api/levels/${(await call(server, "POST /api/levels", level)).json.id}`;
      const challenge = `/api/challenges/${(await makeChallenge(server, { level, seed })).code}`;
      const keys: Record<string, string> = {};
      const placings = [];
      for (const [name, ms, points] of GAMES) {
        const replay = timedWin(rank, ms, points);
        placings.push(
          (await call<Placing>(server, `POST ${path}/scores`, { name, replay })).json.rank,
        );
        keys[name] ??= (await call(server, `POST ${challenge}/players`, { name })).json.playerKey;
        await call(server, `POST ${challenge}/attempts`, { level: 0, replay }, bearer(keys[name]));
      }
      const table = async (which: string): Promise<string> =>
        namesOf(
          (await call<{ scores: RankedScore[] }>(server, `GET ${path}/${which}`)).json.scores,
        );
      const { players } = (await call<Standings>(server, `GET ${challenge}/standings`)).json;
      assert.deepEqual(
        {
          placings,
          all: await table("scores"),
          bests: await table("bests"),
          standings: namesOf(players),
        },
        expected[rank],
      );
    });
  }
});
