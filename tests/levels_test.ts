/** Every shipped level: well written, translated, proven, and in order of measured difficulty. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { proofFault } from "../game/core/replay.ts";
import { drive } from "../game/level/drive.ts";
import { inEnglish } from "../game/level/english.ts";
import { GAME_NAMES, loadFormat, loadGame, loadSolver } from "../game/level/games.ts";
import { readLevel } from "../game/level/read.ts";
import { writeLevel } from "../game/level/write.ts";
import { dealLevel } from "../game/link/deal/dealer.ts";
import { newerFields } from "../game/link/faces.ts";
import { fitsPhone } from "../game/link/word_fit.ts";
import { ROOT } from "./support/servers/server.ts";

const AT_LEAST = { link: 60, ricochet: 30, blocks: 15 };
const read = (path) => readFileSync(`${ROOT}levels/${path}`, "utf8");

function assertTranslated({ title, description, translations }) {
  for (const wording of [{ title, description }, translations?.zh, translations?.es]) {
    assert.ok(
      wording?.title && wording.description,
      `"${title}" lacks a title or description in a language`,
    );
  }
}

for (const name of GAME_NAMES) {
  const packs = readdirSync(`${ROOT}levels`).filter((folder) => folder.startsWith(`${name}-`))
    .map((folder) => ({ folder, ...JSON.parse(read(`${folder}/pack.json`)) }));

  Deno.test(`${name} ships enough levels, each with an id and a title of its own`, () => {
    const files = packs.flatMap(({ levels }) => levels);
    const titles = packs.flatMap(({ folder, levels }) =>
      levels.map((file) => JSON.parse(read(`${folder}/${file}`)).title)
    );
    assert.ok(files.length >= AT_LEAST[name], `${files.length} levels`);
    assert.equal(new Set(files).size, files.length);
    assert.equal(new Set(titles).size, files.length);
  });

  for (const pack of packs) {
    Deno.test(`${pack.folder} is proven and rises in difficulty`, async () => {
      const [format, game, solver] = await Promise.all([
        loadFormat(name),
        loadGame(name),
        loadSolver(name),
      ]);
      assertTranslated(pack);
      assert.deepEqual(
        readdirSync(`${ROOT}levels/${pack.folder}`).sort(),
        [...pack.levels, "pack.json"].sort(),
      );
      let before = 0;
      for (const file of pack.levels) {
        const text = read(`${pack.folder}/${file}`);
        const { level, warnings } = await readLevel(text);
        assert.equal(await writeLevel(level), text, `${file} is not as the writer writes it`);
        assertTranslated(level);
        assert.deepEqual(
          [...warnings, ...format.problems(level)].map(({ message }) =>
            `${file}: ${inEnglish(message)}`
          ),
          [],
        );
        if (game.isEndless?.(level)) continue;
        assert.equal(proofFault(game, level, level.solution), undefined, file);
        const { difficulty } = await drive(solver.study(level, level.solution));
        assert.ok(difficulty >= before, `${file} measures ${difficulty}, after ${before}`);
        before = difficulty;
      }
    });
  }
}

async function linkLevelsIn(folder) {
  const files = JSON.parse(read(`${folder}/pack.json`)).levels;
  const readings = await Promise.all(files.map((file) => readLevel(read(`${folder}/${file}`))));
  return readings.map(({ level }) => level);
}

// A proof shows one deal. Where the dealer finds no other, every game gets that same board.
Deno.test("the glacier's boards can be dealt afresh, for all their ice", async () => {
  for (const level of await linkLevelsIn("link-6-glacier")) {
    for (let seed = 100; seed < 120; seed++) {
      const dealing = await drive(dealLevel(level, seed));
      assert.equal(typeof dealing, "object", `${level.title} is ${dealing} with seed ${seed}`);
    }
  }
});

Deno.test("the classroom's boards can be read whole on a phone", async () => {
  for (const level of await linkLevelsIn("link-7-classroom")) {
    const { faces, pairs } = newerFields(level);
    const size = { columns: level.board[0].length, rows: level.board.length };
    assert.ok(fitsPhone([...faces, ...pairs.flat()], size), level.title);
  }
});
