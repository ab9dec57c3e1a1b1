import assert from "node:assert/strict";
import { putInWords } from "../../../game/core/wording.ts";
import { GAME_NAMES } from "../../../game/level/games.ts";
import { filesUnder } from "../../../server/files.ts";
import { ROOT } from "../../support/servers/server.ts";

const areas = { a: { n: { one: "one", few: "few", other: "other" } } };
const formsIn = (language, counts) =>
  counts.map((count) => putInWords(areas, language, { key: "a.n", params: { count } })).join(" ");

Deno.test("a plural takes the form that its language gives the count", () => {
  assert.equal(formsIn("en", [0, 1, 1.5, 3, 21]), "other one other other other");
  assert.equal(formsIn("ru", [1, 3, 21]), "one few one");
});

Deno.test("a count of 1 is singular in every language, and a missing form is the plural", () => {
  assert.equal(formsIn("zh-Hans", [1, 2]), "one other");
  assert.equal(formsIn("es", [1, 1_000_000]), "one other");
});

Deno.test("rules and solvers do not import the wording, whose Intl differs between engines", () => {
  const folders = ["core", ...GAME_NAMES].map((name) => `${ROOT}game/${name}`);
  const users = folders.flatMap((folder) =>
    filesUnder(folder).filter((path) =>
      !path.startsWith("view/") &&
      /\bIntl\.|wording\.ts"/.test(Deno.readTextFileSync(`${folder}/${path}`))
    )
  );
  // Where words wrap decides a warning and a tile's shape, never a move or a verdict.
  assert.deepEqual(users.sort(), ["word_wrap.ts", "wording.ts"]);
});
