/** Holds the source to the layout that docs/architecture.md describes. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { GAME_NAMES } from "../game/level/games.ts";
import { ROOT } from "./support/servers/server.ts";

const sources = new Map(
  ["game", "editor", "server"]
    .flatMap((top) =>
      readdirSync(ROOT + top, { recursive: true }).map((name) =>
        `${top}/${name}`.replaceAll("\\", "/")
      )
    )
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => [path, readFileSync(ROOT + path, "utf8")]),
);

const importsOf = (path) =>
  [...sources.get(path).matchAll(/(?:from |import |import\()"(\.[^"]+)"/g)]
    .map(([, relative]) => posix.join(posix.dirname(path), relative));

/** As in `game/core`, `game/link`, `game/link/view`, `editor`, `editor/link` or `server`. */
function layerOf(path) {
  const [top, folder, inner] = path.split("/");
  if (top === "game") return `game/${folder}${inner === "view" ? "/view" : ""}`;
  return top === "editor" && GAME_NAMES.includes(folder) ? `editor/${folder}` : top;
}

const BASE = ["game/messages", "game/core"];
const SHARED = [...BASE, "game/level", "game/library", "game/ui"];
const MAY_IMPORT = {
  "game/messages": [],
  "game/core": ["game/messages"],
  "game/level": BASE,
  "game/mod.ts": [...BASE, "game/level"],
  "game/ui": [...BASE, "game/level"],
  "game/library": SHARED,
  "game/app": SHARED,
  "editor": [...SHARED, "game/app"],
  "server": SHARED,
  ...Object.fromEntries(GAME_NAMES.flatMap((game) => [
    [`game/${game}`, BASE],
    [`game/${game}/view`, [...BASE, "game/ui", `game/${game}`]],
    [`editor/${game}`, [...SHARED, "editor", `game/${game}`, `game/${game}/view`]],
  ])),
};

/** The registries, and the code that makes one game's levels, or bundles its art. */
const KNOWS_THE_GAMES =
  /^(game\/level\/((games|themes|dailies)\.ts|import\/)|game\/app\/views\.ts|editor\/editors\.ts|server\/.*(faces|preloader))/;
const isOfAGame = (path) => GAME_NAMES.includes(path.split("/")[1]);

Deno.test("imports run one way", () => {
  assert.ok(sources.size > 100);
  const wrong = [...sources.keys()].flatMap((path) =>
    importsOf(path)
      .filter((target) => sources.has(target) && layerOf(target) !== layerOf(path))
      .filter((target) => !MAY_IMPORT[layerOf(path)].includes(layerOf(target)))
      .filter((target) => !(KNOWS_THE_GAMES.test(path) && isOfAGame(target)))
      .map((target) => `${path} → ${target}`)
  );
  assert.deepEqual(wrong, []);
});

Deno.test("imports have no cycles", () => {
  const done = new Set();
  const visit = (path, trail) => {
    assert.ok(!trail.includes(path), [...trail.slice(trail.indexOf(path)), path].join(" → "));
    if (done.has(path) || !sources.has(path)) return;
    for (const target of importsOf(path)) visit(target, [...trail, path]);
    done.add(path);
  };
  for (const path of sources.keys()) visit(path, []);
});

Deno.test("rules and solvers use nothing that differs between machines", () => {
  const impure =
    /\b(Deno|document|globalThis|navigator|performance|Date|crypto)\.\w|\bnew Date\b|\bsetTimeout\b|\bMath\.(random|a?sinh?|a?cosh?|a?tanh?|atan2|hypot|pow|exp|log\w*|cbrt)\(/;
  const pure = ["game/core", ...GAME_NAMES.map((game) => `game/${game}`)];
  const wrong = [...sources].filter(([path, text]) =>
    pure.includes(layerOf(path)) && impure.test(text)
  );
  assert.deepEqual(wrong.map(([path, text]) => `${path}: ${text.match(impure)[0]}`), []);
});

Deno.test("nothing shared switches on a game's name", () => {
  const comparison = new RegExp(`([=!]== |case )"(${GAME_NAMES.join("|")})"`);
  const wrong = [...sources].filter(([path, text]) =>
    !isOfAGame(path) && !KNOWS_THE_GAMES.test(path) && comparison.test(text)
  );
  assert.deepEqual(wrong.map(([path]) => path), []);
});
