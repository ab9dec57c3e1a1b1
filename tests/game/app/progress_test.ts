import assert from "node:assert/strict";
import { begin } from "../../../game/app/player/attempt.ts";
import { dueLevel } from "../../../game/app/progress/due_level.ts";
import {
  gameToResume,
  keepProgress,
  pausedGameAt,
  pausedGames,
} from "../../../game/app/progress/games.ts";
import { migrateProgress } from "../../../game/app/progress/migration.ts";
import { importProgress, progressText } from "../../../game/app/progress/progress_file.ts";
import { addResults, refile, resultOf } from "../../../game/app/progress/results.ts";
import { levelKey } from "../../../game/level/level_key.ts";
import { levelFrom } from "../../../game/level/read.ts";
import { createSession, LIVE_INPUT } from "../../../game/ui/session.ts";
import played from "../../fixtures/player/played_1.json" with { type: "json" };
import { fakeClock } from "../../support/stand_ins/fake_clock.ts";
import { FakeStorage, useStorage } from "../../support/stand_ins/fake_storage.ts";
import { countingGame, LEVEL } from "../core/counting_game.ts";

const level = { ...LEVEL, game: "link" };
const filed = (name) => ({ href: `#/play/${name}`, key: name, level });
const movesOf = (game) => game?.replay.moves.map((move) => move.do).join(" ");
const newBrowser = () => (useStorage("sessionStorage"), useStorage("localStorage"));

/** Opens a level as its page does, makes moves a second apart, and leaves. */
async function play(
  name,
  moves,
  { visit = { id: Math.random() }, restart = false, ...given } = {},
) {
  const resume = restart ? undefined : gameToResume(filed(name).href, visit)?.replay;
  const clock = fakeClock();
  const { run } = await begin({ level, resume, ...given }, countingGame);
  const session = createSession(run, clock, LIVE_INPUT);
  const stop = keepProgress(session, filed(name), visit, false);
  session.resume();
  clock.wait(100);
  for (const move of moves.split(" ").filter(Boolean)) {
    clock.wait(1000);
    session.play({ do: move });
  }
  stop();
  return visit;
}

Deno.test("each level keeps its paused game until another game of it has a move", async () => {
  newBrowser();
  const pausedMoves = () => ["a", "b"].map((name) => movesOf(pausedGameAt(filed(name).href)));
  await play("a", "mark mark");
  await play("b", "");
  assert.deepEqual(pausedMoves(), ["mark mark", undefined]);
  await play("b", "slip");
  await play("a", "", { restart: true });
  await play("a", "end", { restart: true });
  await play("a", "end", { visit: { id: 1, anew: true } });
  assert.deepEqual(pausedMoves(), ["mark mark", "slip"]);
  await play("a", "help", { restart: true });
  await play("b", "end");
  assert.deepEqual(pausedMoves(), ["help", undefined]);
  await play("a", "win", { restart: true });
  assert.deepEqual(pausedMoves(), [undefined, undefined]);
});

Deno.test("a game that a new one displaces is there again when that one is over", async () => {
  newBrowser();
  const paused = () => movesOf(pausedGameAt(filed("a").href));
  await play("a", "mark mark");
  await play("a", "slip", { visit: { id: 1, anew: true } });
  assert.equal(paused(), "slip");
  await play("a", "end");
  assert.equal(paused(), "mark mark");
  await play("a", "win", { visit: { id: 2, anew: true } });
  assert.equal(paused(), "mark mark");
  await play("a", "win");
  assert.equal(paused(), undefined);
});

Deno.test("a paused game is kept without its level's pictures", async () => {
  newBrowser();
  const faces = [{ text: "Ana", picture: "x".repeat(2_000_000) }];
  await play("a", "mark");
  await play("b", "mark", { level: { ...level, faces } });
  assert.deepEqual(pausedGameAt(filed("b").href).replay.level.faces, [{ text: "Ana" }]);
  assert.equal(movesOf(pausedGameAt(filed("a").href)), "mark");
});

Deno.test("a reload finds the tab's own game, or that game as another tab played it on", async () => {
  newBrowser();
  const { href } = filed("a");
  const first = useStorage("sessionStorage");
  const visit = await play("a", "mark");
  const reloadFirst = () => (useStorage("sessionStorage", first), gameToResume(href, visit));

  useStorage("sessionStorage");
  await play("a", "slip", { restart: true });
  assert.equal(movesOf(reloadFirst()), "mark");

  await play("a", "", { visit });
  useStorage("sessionStorage");
  await play("a", "help");
  assert.equal(movesOf(reloadFirst()), "mark help");
});

Deno.test("a finished game is there for its own visit alone, and quick play starts anew", async () => {
  newBrowser();
  const { href } = filed("a");
  const visit = await play("a", "mark win");
  assert.equal(movesOf(gameToResume(href, visit)), "mark win");
  assert.equal(gameToResume(href, { id: 2 }), undefined);
  assert.equal(resultOf(filed("a")).stars, 3);
  await play("a", "mark");
  assert.equal(gameToResume(href, { id: 3, anew: true }), undefined);
});

Deno.test("the browser is asked to keep its storage once there is progress", async () => {
  newBrowser();
  let asked = 0;
  const persist = () => Promise.resolve(++asked);
  Object.defineProperty(navigator, "storage", { value: { persist }, configurable: true });
  await play("a", "end");
  assert.equal(asked, 0);
  await play("a", "win");
  assert.equal(asked, 1);
  delete navigator.storage;
});

Deno.test("Continue follows the last win, or a game paused since", () => {
  newBrowser();
  const levels = ["a", "b", "c", "d"].map(filed);
  const winAt = (key, at) => addResults({ [key]: { stars: 1, score: 1, at } });
  const due = (at) => dueLevel(levels, at && { href: "paused", at, replay: { level } }).href;
  assert.equal(due(), "#/play/a");
  winAt("c", 10);
  winAt("a", 20);
  assert.deepEqual([due(), due(15), due(25)], ["#/play/b", "#/play/b", "paused"]);
  winAt("d", 30);
  assert.equal(due(), "#/play/b");
});

Deno.test("a level's key is short, frozen, and changes with its play alone", async () => {
  const keyOf = async (fields) =>
    levelKey((await levelFrom({ game: "link", board: ["AABB"], ...fields })).level);
  assert.equal(await keyOf({}), "1i7xeiy34");
  assert.equal(await keyOf({ title: "Renamed", note: 1 }), await keyOf({}));
  assert.notEqual(await keyOf({ lives: 4 }), await keyOf({}));
});

const oldFile = JSON.parse(played.progressFile);

function assertAllThere() {
  for (const [href, best] of Object.entries(oldFile.bests)) {
    assert.deepEqual(resultOf({ href, key: "any" }), { ...best, at: 0 });
  }
  for (const { href, replay, relaxed } of oldFile.unfinished) {
    const game = pausedGameAt(href);
    assert.deepEqual([game.replay, game.relaxed], [replay, relaxed]);
  }
  assert.equal(pausedGames.list().length, 3);
}

Deno.test("release 1's progress is migrated whole, under short keys", () => {
  const storage = Object.assign(newBrowser(), played.localStorage);
  migrateProgress();
  assertAllThere();
  assert.deepEqual(Object.keys(storage).filter((key) => /bests|unfinished|.{30}/.test(key)), []);

  refile({ href: "#/play/mine", key: "before" });
  assert.equal(resultOf({ href: "#/play/mine", key: "before" }).score, 180);
  assert.equal(resultOf({ href: "#/play/mine", key: "edited" }), undefined);
});

Deno.test("release 1's progress file imports, and so does the file exported after it", async () => {
  newBrowser();
  await importProgress(played.progressFile);
  assertAllThere();
  const text = progressText();
  newBrowser();
  for (
    const [bad, key] of [
      [text.slice(0, -9), "app.unreadableProgress"],
      [text.replace('"format":2', '"format":3'), "app.newerProgress"],
      [text.replace('"stars":3', '"stars":4'), "app.damagedProgress"],
    ]
  ) {
    await assert.rejects(importProgress(bad), ({ reason }) => reason.key === key);
  }
  assert.deepEqual(Object.keys(localStorage), []);
  await importProgress(text);
  assertAllThere();
});

// Last, because what could not be stored stays in memory.
Deno.test("with storage full, release 1's records stay where they are and still show", () => {
  const storage = useStorage("localStorage", Object.assign(new FakeStorage(), played.localStorage));
  storage.fill();
  migrateProgress();
  assert.deepEqual({ ...storage }, played.localStorage);
  assertAllThere();
});
