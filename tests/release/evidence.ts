/**
 * What a checkout's code does with fixed input, as lines of text by name. `freeze.ts` writes them
 * down for a release, and `evidence_test.ts` holds later code to them.
 */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { blocksGame, linkLevel, ricochetGame } from "./games.ts";

export type Lines = Record<string, string>;

const GAMES = ["link", "ricochet", "blocks"];
const FIRST_DAILY = "2026-12-01";
const DAY_MS = 86_400_000;

export function digest(data, length = 12): string {
  const text = typeof data === "string" ? data : JSON.stringify(data);
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

async function linesOf(names, describe): Promise<Lines> {
  const lines = {};
  for (const name of names) lines[name] = await describe(name);
  return lines;
}

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export async function evidenceOf(checkout: string) {
  const load = (path) => import(pathToFileURL(join(checkout, path)).href);
  const read = (path) => readFileSync(join(checkout, path), "utf8");
  const filesIn = (folder) =>
    readdirSync(join(checkout, folder), { recursive: true })
      .map((name) => `${folder}/${name}`.replaceAll("\\", "/")).sort();
  const [{ loadGame, loadSolver }, { levelFrom, readLevel }, { writeLevel }, { playableContent }] =
    await Promise.all(
      ["games", "read", "write", "content"].map((name) => load(`game/level/${name}.ts`)),
    );
  const [{ readEnding }, { disposeRun, playMove, settleRun, startRun }, { finish }] = await Promise
    .all(["replay", "run", "search"].map((name) => load(`game/core/${name}.ts`)));

  /** JSON writes a double so that every bit of it is kept. */
  function ending({ game, state }): string {
    const { outcome, score, lives, time, timeLeft, cause, scene, shots } = state;
    const bodies = scene?.bodies.map(({ x, y, angle, present }) => [x, y, angle, present]);
    const paths = shots?.map(({ path }) => path.map(({ x, y }) => [x, y]));
    const stars = outcome === "won" ? game.stars(state) : 0;
    const rest = [lives, timeLeft, stars, cause?.key, game.summary(state), bodies, paths];
    return `${outcome} ${score} ${time} ${digest(rest)}`;
  }

  /** Plays the moves that the rules allow, and counts those that they refuse. */
  async function played(seed, { level: fields, moves }): Promise<string> {
    const { level } = await levelFrom(fields);
    const run = startRun(await loadGame(level.game), level, { seed });
    let refused = 0;
    for (const move of moves) {
      try {
        playMove(run, move);
      } catch (error) {
        if (error.name !== "Refusal") throw error;
        refused++;
      }
    }
    settleRun(run);
    const line = `${ending(run)} ${refused}`;
    disposeRun(run);
    return line;
  }

  /** A shipped level may change its looks. One that needs format 2 only for them goes back to 1. */
  function fileWithoutLooks({ theme: _theme, tiles: _tiles, ...level }): Promise<string> {
    return writeLevel({ ...level, format: 1 }).catch(() => writeLevel(level));
  }

  async function dealt(level, seed): Promise<string> {
    const [game, solver] = [await loadGame("link"), await loadSolver("link")];
    const { setup } = finish(solver.deal(level, seed, 1));
    const shuffle = finish(solver.shuffle(setup.deal, level.gravity, seed, 0));
    const { proof } = finish(solver.solve(level, seed));
    const end = readEnding(game, { ...proof, level }, ending);
    return `${digest([setup.dealer, setup.deal, shuffle])} ${end}`;
  }

  return {
    /** For each level: its proof's ending, its score table's key, and its file less its looks. */
    shipped: () =>
      linesOf(
        filesIn("levels").filter((path) => /^levels\/\w+-\d.*\/(?!pack\.).*\.json$/.test(path)),
        async (path) => {
          const { level } = await readLevel(read(path));
          const replay = { seed: 1, moves: [], ...level.solution, level };
          const end = readEnding(await loadGame(level.game), replay, ending);
          const table = digest(await playableContent(level), 16);
          return `${end} ${table} ${digest(await fileWithoutLooks(level))}`;
        },
      ),

    ricochet: () => linesOf(seeds(300), (seed) => played(seed, ricochetGame(seed))),

    blocks: () => linesOf(seeds(48), (seed) => played(seed, blocksGame(seed))),

    /** The deal and first shuffle of a seed, and the ending of the solver's proof. */
    deals: () =>
      linesOf(seeds(45), async (seed) => dealt((await levelFrom(linkLevel(seed))).level, seed)),

    async dailies() {
      // Its module is not a released one, so it may move.
      const path = filesIn("game/link").find((path) =>
        path.endsWith(".ts") && read(path).includes("export function dailyLevel")
      );
      const { dailyLevel } = await load(path);
      const editions = await load("game/level/dailies.ts").catch(() => undefined);
      const dates = seeds(31).map((days) =>
        new Date(Date.parse(FIRST_DAILY) + days * DAY_MS).toISOString().slice(0, 10)
      );
      return linesOf(dates, async (date) => {
        const day = Date.parse(date) / DAY_MS;
        const level = dailyLevel.length === 1 ? dailyLevel(day) : dailyLevel("Daily", day);
        const { dealer } = editions ? finish(await editions.makeDaily("link", day)) : {};
        const { setup } = finish((await loadSolver("link")).deal(level, day, dealer));
        return `${digest(await playableContent(level))} ${digest(setup.deal)}`;
      });
    },

    /** The link of each level, and the file that the link opens as. */
    async links(levels: Record<string, object>) {
      const { encodeShare, decodeShare } = await load("game/level/share.ts");
      return linesOf(Object.keys(levels), async (name) => {
        const link = await encodeShare((await levelFrom(levels[name])).level);
        return `${link} ${digest(await writeLevel(await decodeShare(link)))}`;
      });
    },

    /** The values and types that each released module exports, and the fields of each state. */
    async names() {
      const paths = [
        ...filesIn("game/core"),
        ...["games", "open", "read", "write", "share", "drive"].map((n) => `game/level/${n}.ts`),
        ...GAMES.flatMap((game) => ["level", "rules", "solver"].map((n) => `game/${game}/${n}.ts`)),
      ].filter((path) => path.endsWith(".ts"));
      const exports = await linesOf(paths, async (path) => {
        const module = await load(path);
        const members = Object.keys(module.default ?? {}).map((key) => `default.${key}`);
        const types = [...read(path).matchAll(/^export (?:interface|type) (\w+|\{[^}]*)/gm)]
          .flatMap(([, names]) => names.match(/\w+/g));
        const listed = [...read(path).matchAll(/^export \{[^}]*/gm)]
          .flatMap(([list]) => list.match(/(?<=type )\w+/g) ?? []);
        return [...Object.keys(module), ...members, ...types, ...listed].sort().join(" ");
      });
      const samples = [{ game: "link", board: ["AA"] }, ricochetGame(1).level, blocksGame(1).level];
      for (const sample of samples) {
        const { level } = await levelFrom(sample);
        const run = startRun(await loadGame(level.game), level, { seed: 1 });
        exports[`${level.game} state`] = Object.keys(run.state).sort().join(" ");
        disposeRun(run);
      }
      return exports;
    },
  };
}
