import assert from "node:assert/strict";
import type { Level } from "../../../game/core/level.ts";
import { readEnding, type Replay } from "../../../game/core/replay.ts";
import { drive } from "../../../game/level/drive.ts";
import { GAME_NAMES, loadGame, loadSolver } from "../../../game/level/games.ts";
import { levelFrom } from "../../../game/level/read.ts";
import type { Placing, ScoreEntry } from "../../../game/library/library.ts";
import {
  type Answer,
  assertRefused,
  call,
  pairsLevel,
  publish,
  scoreNames,
  sendScore,
  winOf,
} from "../../support/servers/api.ts";
import { startServer } from "../../support/servers/server.ts";
import { testBothStores } from "../../support/servers/stores.ts";
import { firstShippedId } from "../../support/site.ts";

testBothStores("score tables", async (t, startServer) => {
  await using server = await startServer();
  const submit = (path: string, replay: unknown, name: unknown = "Ana"): Promise<Answer<Placing>> =>
    call(server, `POST ${path}/scores`, { name, replay, score: 1_000_000 });
  const table = async (path: string): Promise<ScoreEntry[]> =>
    (await call<{ scores: ScoreEntry[] }>(server, `GET ${path}/scores`)).json.scores;
  const { path } = await publish(server);

  await t.step("rank by the server's own count, the earlier of equals first", async () => {
    const ranks = [];
    for (const [name, seconds] of [["Slow", 50], ["<b>快</b>", 2], ["Tied", 50]] as const) {
      const { status, json } = await submit(path, winOf(pairsLevel(), seconds), name);
      ranks.push([status, json.rank]);
    }
    assert.deepEqual(ranks, [[201, 1], [201, 1], [201, 3]]);
    const [best, slow, tied] = await table(path);
    assert.deepEqual([best.name, slow.name, tied.name], ["<b>快</b>", "Slow", "Tied"]);
    assert.equal(best.score - slow.score, 48 * 2);

    const replay = (await call<Replay>(server, `GET ${path}/scores/${best.id}/replay`)).json;
    assert.equal(
      readEnding(await loadGame("link"), replay, ({ state }) => state.score),
      best.score,
    );
  });

  await t.step("refuse all but a finished game of this very level", async () => {
    const win = winOf(pairsLevel());
    const [first, second] = win.moves as object[];
    const refusals: [unknown, RegExp][] = [
      [{ ...win, moves: [first] }, /not finished/],
      [{ ...win, moves: [first, { t: 3000, do: "end" }] }, /won/],
      [{ ...win, moves: [first, { ...second, b: [0, 0] }] }, /2/],
      [winOf(pairsLevel({ lives: 99 })), /different level/],
      [winOf(pairsLevel({ timeLimit: 0 })), /different level/],
      [undefined, /replay/],
    ];
    for (const [replay, reason] of refusals) {
      assertRefused(await submit(path, replay), 422, "invalid", reason);
    }
    for (const name of [" ", "\u200b", "\u3164\u2800", "\u200d\u0301", 7, null, "x".repeat(81)]) {
      assertRefused(await submit(path, win, name), 422, "invalid", /name/);
    }
    assert.equal((await table(path)).length, 3);
  });

  await t.step(
    "refuse a deal that the seed does not give, whatever the replay's level vouches",
    async () => {
      const { level } = await levelFrom(pairsLevel({ board: Array(4).fill("??????"), kinds: 12 }));
      const dealt = await publish(server, level);
      const finding = await drive((await loadSolver("link")).solve(level, 5));
      assert.ok(finding.verdict === "winnable");
      const { proof } = finding;
      assert.equal((await submit(dealt.path, { ...proof, level })).status, 201);
      const forged = { ...proof, seed: 6, level: { ...level, solution: proof } };
      assertRefused(await submit(dealt.path, forged), 422, "invalid", /deal/);
    },
  );

  await t.step("a new title keeps the table, and a new board starts another", async () => {
    const put = (fields: Record<string, unknown>) =>
      call(server, `PUT ${path}`, pairsLevel(fields), { "If-Match": "*" });
    await put({ title: "Renamed" });
    assert.equal((await submit(path, winOf(pairsLevel()))).json.rank, 2);
    await put({ board: ["CC", "DD"] });
    assert.deepEqual(await table(path), []);
    await put({});
    assert.equal((await table(path)).length, 4);
  });

  await t.step("keep no unknown key of a replay", async () => {
    const win = winOf(pairsLevel(), 70);
    const moves = (win.moves as object[]).map((move) => ({ ...move, note: "ballast" }));
    const { json } = await submit(path, { ...win, moves, extra: "ballast" }, "👩‍🚀");
    const stored = await call(server, `GET ${path}/scores/${json.id}/replay`);
    assert.deepEqual(stored.json.moves, win.moves);
    assert.doesNotMatch(JSON.stringify(stored.json), /ballast/);
  });

  await t.step("give any entry with its rank, past the first hundred too", async () => {
    const level = pairsLevel({ lives: 7 });
    const crowded = (await publish(server, level)).path;
    await Promise.all(Array.from({ length: 102 }, (_, n) => submit(crowded, winOf(level), `${n}`)));
    const { json: last } = await submit(crowded, winOf(level), "Last");
    const own = () => call(server, `GET ${crowded}/scores/${last.id}`);
    const shown = await table(crowded);
    assert.deepEqual([last.rank, shown.length], [103, 100]);
    assert.partialDeepStrictEqual((await own()).json, { name: "Last", rank: 103 });
    await call(server, `DELETE ${crowded}/scores/${shown[0].id}`);
    assert.equal((await own()).json.rank, 102);
    assertRefused(await call(server, `GET ${crowded}/scores/${shown[0].id}`), 404, "not_found");
  });

  await t.step("an endless game counts however it ends", async () => {
    const level = { game: "blocks", goal: "endless" };
    const moves = [{ t: 0, do: "hard" }, { t: 500, do: "end" }];
    const { status, json } = await submit((await publish(server, level)).path, {
      level,
      seed: 1,
      moves,
    });
    assert.equal(status, 201);
    assert.ok(json.score > 0);
  });

  await t.step("every game's shipped levels have tables", async () => {
    for (const game of GAME_NAMES) {
      const shipped = `/api/levels/${await firstShippedId(game)}`;
      const level = (await call<Level>(server, `GET ${shipped}`)).json;
      const { json } = await submit(shipped, { ...level.solution, level });
      assert.equal(json.rank, 1, json.error?.message);
    }
  });
});

Deno.test("slow replays stop at their budget, and hold up no request or quick score", async () => {
  await using server = await startServer({ args: ["--score-budget", "1"] });
  // Two hours of shots into a heap of balls, which never gets to rest.
  const balls = Array.from({ length: 190 }, (_, index) => (
    {
      type: "ball",
      x: 8 + index % 19 * 1.1 + index / 500,
      y: 1 + Math.floor(index / 19) * 1.1,
      r: 0.5,
    }
  ));
  // The people stand high above it, so that nothing ends the game.
  const ledge = { type: "wall", x: 1.2, y: 14.75, w: 2.4, h: 0.5 };
  const objects = [
    { type: "hero", x: 2, y: 15.9 },
    { type: "bandit", x: 0.5, y: 15.9 },
    ledge,
    ...balls,
  ];
  const level = { game: "ricochet", lives: 99, bullets: 99, bounces: 1, objects };
  const moves = Array.from({ length: 9000 }, (_, index) => (
    { t: index * 750, ...index % 95 === 94 ? { do: "retry" } : { do: "fire", aim: 31_500 } }
  ));
  const { path } = await publish(server, level);
  const quick = await publish(server);
  const sendSlow = () =>
    call(server, `POST ${path}/scores`, { name: "Ana", replay: { level, seed: 1, moves } });
  let checked = false;
  const checking = sendSlow().finally(() => checked = true);
  let answered = 0;
  while (!checked) answered += Number((await call(server, `GET ${path}`)).status === 200);
  assertRefused(await checking, 422, "invalid", /limit of 1 s/);
  assert.ok(answered > 3);

  const order: number[] = [];
  const slow = Array.from({ length: 4 }, () => sendSlow().then(({ status }) => order.push(status)));
  // Once a later request is answered, the server has taken up the slow ones.
  await scoreNames(server, path);
  order.push((await sendScore(server, quick.path, "Quick")).status);
  await Promise.all(slow);
  assert.deepEqual(order, [201, 422, 422, 422, 422]);
  // One checks scores and one works out verdicts. A check that ran on would keep a third.
  assert.ok(workersOf(server.pid) <= 2);
});

/** How many worker threads a process has, where the system tells. */
function workersOf(pid: number): number {
  if (Deno.build.os !== "linux") return 0;
  const names = [...Deno.readDirSync(`/proc/${pid}/task`)]
    .map(({ name }) => Deno.readTextFileSync(`/proc/${pid}/task/${name}/comm`))
    .filter((name) => name.startsWith("worker"));
  assert.ok(names.length > 0);
  return names.length;
}
