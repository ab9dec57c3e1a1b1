/** The two servers of docs/hosting.md, behind a real nginx, on a real PostgreSQL. */
import assert from "node:assert/strict";
import { bearer, call, pairsLevel, publish } from "../support/servers/api.ts";
import { attempt, countdown, follow, host, join } from "../support/servers/challenge_api.ts";
import { manualsSetUp, startNginx } from "../support/servers/nginx.ts";
import { newDatabase, postgresFolder } from "../support/servers/postgres.ts";
import { testWith } from "../support/programs.ts";
import { startServer } from "../support/servers/server.ts";

testWith(
  ["nginx", `initdb|${postgresFolder()}/initdb`],
  "two servers behind nginx",
  async (t, nginx) => {
    await using database = await newDatabase();
    const options = {
      database: database.url,
      args: ["--proxies", "1", "--rate-limit", "0", "--log"],
    };
    const servers = await Promise.all([startServer(options), startServer(options)]);
    await using one = servers[0];
    await using _other = servers[1];
    const setUp = (await manualsSetUp("upstream"))
      .replace(/127\.0\.0\.1:800([12])/g, (_, n) => new URL(servers[n - 1].url).host);
    await using site = await startNginx(
      nginx,
      (address) => setUp.replace("listen 80;", `listen ${address};`),
    );
    const bothAnswered = (words) => servers.every((server) => server.output().includes(words));

    await t.step("forty races of two saves each have one winner", async () => {
      const { path, editKey } = await publish(site);
      for (let race = 0; race < 40; race++) {
        const version = (await call(site, `GET ${path}`)).headers.get("ETag");
        const titles = [`Left ${race}`, `Right ${race}`];
        const headers = { ...bearer(editKey), "If-Match": version };
        const answers = await Promise.all(
          titles.map((title) => call(site, `PUT ${path}`, pairsLevel({ title }), headers)),
        );
        const statuses = answers.map(({ status }) => status);
        assert.deepEqual(statuses.toSorted(), [200, 412]);
        assert.equal((await call(site, `GET ${path}`)).json.title, titles[statuses.indexOf(200)]);
      }
      const { json } = await call(site, `GET ${path}/revisions`, undefined, bearer(editKey));
      assert.equal(json.revisions.length, 40);
      assert.ok(bothAnswered("PUT /api/levels/* 200"));
    });

    await t.step("a live race finishes although a server is killed in the middle", async () => {
      const race = await host(site, { live: true });
      const players = await Array.fromAsync(
        { length: 6 },
        (_, n) => join(site, race, `Player ${n}`),
      );
      // As a browser does, each follows the race again when its stream is cut.
      let cuts = 0;
      async function untilAllHaveWon(events) {
        const allWon = ({ players }) => players.every(({ won }) => won);
        const last = await events.next("standings", allWon).catch(() => undefined);
        await events[Symbol.asyncDispose]();
        return last?.data.players ?? (++cuts && await untilAllHaveWon(await follow(site, race)));
      }
      const podiums = (await Array.fromAsync(players, () => follow(site, race))).map(
        untilAllHaveWon,
      );
      await countdown((await call(site, `POST ${race.path}/start`, undefined, race.key)).json);
      for (const [index, player] of players.entries()) {
        if (index === 3) await one.stop("SIGKILL");
        assert.equal((await attempt(site, race, player)).status, 201);
      }
      for (const podium of await Promise.all(podiums)) {
        assert.deepEqual(podium.map(({ id }) => id), players.map(({ id }) => id));
      }
      assert.ok(cuts > 0 && cuts < players.length, `${cuts} streams were on the killed server`);
    });
  },
);
