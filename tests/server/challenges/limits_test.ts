import assert from "node:assert/strict";
import { assertRefused, bearer, call, pairsLevel, winOf } from "../../support/servers/api.ts";
import { attempt, host, join } from "../../support/servers/challenge_api.ts";
import { testBothStores } from "../../support/servers/stores.ts";

testBothStores(
  "on a public server, a class shares an address and codes cannot be guessed",
  async (_t, startServer) => {
    const env = { LINKSHOT_ADMIN_TOKEN: "token" };
    await using server = await startServer({ args: ["--public", "--rate-limit", "3"], env });
    const challenge = await host(server);
    const players = await Array.fromAsync(
      { length: 40 },
      (_, n) => join(server, challenge, `P${n}`),
    );
    const answers = await Promise.all(players.map((player) => attempt(server, challenge, player)));
    assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([201]));
    for (let n = 0; n < 10; n++) {
      assert.equal(
        (await call(server, `POST ${challenge.path}/progress`, {}, players[0].key)).status,
        204,
      );
    }
    const more = await Array.fromAsync(
      [3, 4, 5],
      (seconds) => attempt(server, challenge, players[0], winOf(pairsLevel(), seconds)),
    );
    assert.deepEqual(more.map(({ status }) => status), [201, 201, 429]);
    assert.equal(
      (await call(server, `GET ${challenge.path}/results`, undefined, bearer("token"))).status,
      200,
    );

    for (const code of ["333333", "444444", "666666"]) {
      assertRefused(await call(server, `GET /api/challenges/${code}`), 404, "not_found");
    }
    assertRefused(await call(server, "GET /api/challenges/777777"), 429, "rate_limited");
    assertRefused(await call(server, `GET ${challenge.path}`), 429, "rate_limited");
    assert.equal(
      (await attempt(server, challenge, players[1], winOf(pairsLevel(), 9))).status,
      201,
    );
  },
);
