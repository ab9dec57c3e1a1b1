import assert from "node:assert/strict";
import { VERDICT_SEED } from "../../../game/core/assess.ts";
import type { Replay } from "../../../game/core/replay.ts";
import { finish } from "../../../game/core/search.ts";
import { makeDaily } from "../../../game/level/dailies.ts";
import { dateOfDay, dayNow } from "../../../game/level/days.ts";
import { GAME_NAMES, loadSolver } from "../../../game/level/games.ts";
import { call, scoreNames } from "../../support/servers/api.ts";
import { startServer } from "../../support/servers/server.ts";

/** A Monday, whose levels are the quickest to make. */
const DAY = 20_003;

async function dailyWin(game: string, day: number, other = {}): Promise<Replay> {
  const { level, seed, dealer } = { ...finish(await makeDaily(game, day)), ...other };
  if (level.solution) return { ...level.solution, format: level.format, level };
  const solver = await loadSolver(game);
  const { setup } = finish(solver.deal(level, seed, dealer));
  const finding = finish(solver.solve({ ...level, board: setup.deal }, seed));
  assert.ok(finding.verdict === "winnable");
  return { ...finding.proof, ...setup, level };
}

Deno.test("a daily's table takes wins of that day's own level and seed", async () => {
  await using server = await startServer();
  const pathOf = (game: string, day: number) => `/api/levels/daily.${game}.${dateOfDay(day)}`;
  const send = (path: string, replay: Replay) =>
    call(server, `POST ${path}/scores`, { name: "Ana", replay });

  for (const game of GAME_NAMES) {
    const [path, replay] = [pathOf(game, DAY), await dailyWin(game, DAY)];
    const { status, json } = await send(path, replay);
    assert.equal(status, 201, JSON.stringify(json));
    assert.deepEqual(await scoreNames(server, path), ["Ana"]);
    assert.deepEqual(await scoreNames(server, pathOf(game, DAY + 1)), []);
    const kept = await call<Replay>(server, `GET ${path}/scores/${json.id}/replay`);
    assert.deepEqual([kept.json.moves, kept.json.level.title], [replay.moves, replay.level.title]);
  }

  const soon = dayNow(0) + 3;
  for (
    const [day, replay, reason] of [
      [DAY, await dailyWin("link", DAY, { seed: VERDICT_SEED }), /different deal/],
      [DAY, await dailyWin("link", DAY, { dealer: 2 }), /dealt by another version/],
      [DAY, await dailyWin("link", DAY + 1), /different level/],
      [soon, await dailyWin("link", soon), /not come yet/],
    ] as const
  ) {
    const { status, json } = await send(pathOf("link", day), replay);
    assert.equal(status, 422);
    assert.match(JSON.stringify(json), reason);
  }
  for (const id of ["daily.link.2027-02-31", "daily.chess.2026-12-01"]) {
    assert.equal((await call(server, `GET /api/levels/${id}/scores`)).status, 404);
  }
});
