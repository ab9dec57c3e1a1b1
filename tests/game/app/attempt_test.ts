import assert from "node:assert/strict";
import { dayNumber } from "../../../game/level/days.ts";
import { begin, hasClock } from "../../../game/app/player/attempt.ts";
import { levelFrom } from "../../../game/level/read.ts";
import link from "../../../game/link/rules.ts";
import { countingGame, LEVEL } from "../core/counting_game.ts";

const resuming = (...names) => {
  const moves = names.map((name, index) => ({ t: 1000 * (index + 1), do: name }));
  const resume = { format: 1, seed: 1, moves, duration: 9000 };
  return begin({ level: LEVEL, resume }, countingGame);
};

Deno.test("a stored game is resumed up to its first illegal move, with a word", async () => {
  const whole = await resuming("mark", "mark");
  assert.deepEqual([whole.resumed, whole.run.state.time, whole.damage], [true, 9000, undefined]);

  const cut = await resuming("mark", "mark", "cheat", "mark");
  assert.deepEqual([cut.resumed, cut.run.moves.length, cut.run.state.time], [true, 2, 2000]);
  assert.deepEqual(cut.damage, { key: "app.gameCutShort", params: { number: 3 } });

  const lost = await resuming("cheat");
  assert.deepEqual([lost.resumed, lost.run.state.time], [false, 0]);
  assert.equal(lost.damage.key, "app.gameDamaged");
});

Deno.test("relaxed play is for a level with any clock, the move clock alone included", async () => {
  const levelWith = async (fields) =>
    (await levelFrom({ game: "link", board: ["AA"], ...fields })).level;
  const deal = (_, seed) => ({ setup: { seed } });
  for (const [fields, has] of [[{}, false], [{ timeLimit: 9 }, true], [{ moveLimit: 9 }, true]]) {
    const level = await levelWith(fields);
    assert.equal(hasClock(level, link), has);
    const { relaxed, run: { state } } = await begin({ level, relaxed: true }, link, deal);
    assert.deepEqual([relaxed, state.level.timeLimit, state.level.moveLimit], [has, 0, 0]);
  }
});

Deno.test("only a real date has a daily board", () => {
  assert.equal(dayNumber("1970-01-02"), 1);
  assert.equal(dayNumber("2028-02-29"), 21243);
  for (const text of ["2027-02-31", "2027-02-29", "2027-13-01", "2027-1-5", "1969-12-31", "x"]) {
    assert.equal(dayNumber(text), undefined, text);
  }
});
