/** A data folder and PostgreSQL get the same random requests, and must give the same answers. */
import assert from "node:assert/strict";
import { randomBelow, seededRandom } from "../../../game/core/random.ts";
import { bearer, call, pairsLevel, winOf } from "../../support/servers/api.ts";
import { newDatabase } from "../../support/servers/postgres.ts";
import { eventually } from "../../support/programs.ts";
import { startServer } from "../../support/servers/server.ts";

const OPTIONS = { args: ["--public", "--rate-limit", "0"], env: { LINKSHOT_ADMIN_TOKEN: "admin" } };
const TITLES = [
  "Año",
  "ano",
  "ÅNO nuevo",
  "连连看",
  "100%",
  "a_b",
  "a!b",
  "Straße",
  "x\0y",
  "İ",
  "-",
  "'?",
];
const BOARDS = [["AA", "BB"], ["BB", "AA"], ["CC", "BB"], ["AB", "BB"]];
const QUERIES = [
  ...[
    "",
    "game=link",
    "game=blocks",
    "unfinished=false",
    "verdict=winnable",
    "minPlays=1",
    "maxLikes=0",
  ],
  ...["minClearRate=0.5", "maxDifficulty=0.9", "after=nonsense"],
  ...[...TITLES, "AN", "ss", "%", "_", "\\", "看"].map((q) => `q=${encodeURIComponent(q)}`),
];

/** Plays a seed's requests, and gives every answer without what must differ: ids, keys and dates. */
async function transcript(server, seed) {
  const random = seededRandom(seed);
  const pick = (items) => items[randomBelow(random, items.length)];
  const made = [];
  const answers = [];
  async function ask(line, body?, headers = bearer("admin")) {
    const { status, json } = await call(server, line, body, headers);
    if (json?.editKey) made.push({ ...json, path: `${line.split(" ")[1]}/${json.id}` });
    answers.push({ line, status, json });
    return json;
  }
  const level = () =>
    pairsLevel({ title: pick(TITLES), author: pick(TITLES), board: pick(BOARDS) });
  const held = (path) =>
    path.includes("packs") ? { title: pick(TITLES), levels: [level(), level()] } : level();
  const replay = () => ({
    ...winOf(pairsLevel({ board: pick(BOARDS) }), pick([1, 2, 3])),
    ...pick([{}, {}, { moves: [{ t: 5, do: "end" }] }]),
  });
  const score = () => pick(["1", "2", "3", "5", "0", "x", "99999999999999999999"]);
  const requests = [
    () => ask("POST /api/levels", level()),
    () => ask("POST /api/packs", held("packs")),
    ({ path, version }) =>
      ask(`PUT ${path}`, held(path), { ...bearer("admin"), "If-Match": pick([version, "*"]) }),
    ({ path, editKey }) =>
      ask(`DELETE ${path}`, undefined, bearer(pick([editKey, "admin", "wrong"]))),
    ({ path, editKey }) => ask(`POST ${path}/restore`, undefined, bearer(pick([editKey, "admin"]))),
    ({ path }) => ask(`POST ${path}/restore`),
    ({ path }) =>
      ask(
        `GET ${path}${pick(["", "/revisions", "/revisions/1", "/revisions/x", "/plays", "%00"])}`,
      ),
    ({ path }) =>
      ask(`POST ${path}/scores`, { name: pick(["Ana", "ana", "Bo", "é"]), replay: replay() }),
    ({ path }) => ask(`POST ${path}/scores`, { name: pick(["Ana", "Cy"]), replay: replay() }),
    ({ path }) =>
      ask(`GET ${path}/scores${pick(["", "?limit=2", `/${score()}`, `/${score()}/replay`])}`),
    ({ path }) =>
      ask(pick([`DELETE ${path}/scores/${score()}`, `POST ${path}/scores/${score()}/restore`])),
    ({ path }) => ask(`POST ${path}/plays`, { level: 0, replay: replay() }),
    ({ path }) =>
      ask(`${pick(["PUT", "PUT", "DELETE"])} ${path}/likes/${pick(["a", "b", "c"]).repeat(16)}`),
    ({ id, editKey }) =>
      ask("POST /api/trash/search", { editKeys: { [id]: editKey } }, pick([{}, bearer("admin")])),
  ];
  await requests[0]();
  for (let count = 0; count < 350; count++) await pick(requests)(pick(made));

  for (const shelf of ["levels", "packs"]) {
    await eventually("the verdicts", async () => {
      const { json } = await call(server, `GET /api/${shelf}?limit=1000`);
      return json[shelf].every(({ assessed }) => assessed);
    });
    for (const query of QUERIES) {
      const line = `GET /api/${shelf}?limit=7&sort=${
        pick(["new", "played", "liked", "hard"])
      }&${query}`;
      for (let { next } = await ask(line); next;) ({ next } = await ask(`${line}&after=${next}`));
    }
  }
  const ids = new Map(made.map(({ id }, index) => [id, `#${index}`]));
  return answers.map((answer) =>
    JSON.stringify(
      answer,
      (key, value) =>
        ["editKey", "modified", "date", "next"].includes(key) ? Boolean(value) : value,
    )
      .replace(/&after=[^"]+/, "&after")
      .replace(/[\w-]*[0-9a-f]{10}(?![0-9a-f])/g, (id) => ids.get(id) ?? id)
  );
}

Deno.test("both stores give the same answers, search and paging included", async () => {
  await using database = await newDatabase();
  await using folder = await startServer(OPTIONS);
  await using postgres = await startServer({ ...OPTIONS, database: database.url });
  const [expected, found] = await Promise.all([folder, postgres].map((it) => transcript(it, 1)));
  for (const [index, answer] of expected.entries()) assert.equal(found[index], answer);
  assert.equal(found.length, expected.length);
  const statuses = new Set(expected.map((answer) => JSON.parse(answer).status));
  assert.deepEqual([...statuses].sort(), [200, 201, 204, 400, 403, 404, 412, 422]);
});
