import assert from "node:assert/strict";
import { check, generate, open, replay, shareLink, solve, write } from "../../game/mod.ts";
import { runDeno } from "../support/deno.ts";
import { BLOCKS, LINK, RICOCHET } from "../support/files.ts";
import { tempFolder } from "../support/folders.ts";

async function printedBy(words, json) {
  await using folder = await tempFolder();
  const file = `${folder.path}/input.json`;
  await Deno.writeTextFile(file, JSON.stringify(json));
  const { stdout } = await runDeno(["run", "-A", "main.ts", ...words, file]);
  return stdout.trim().split("\n").map((line) => JSON.parse(line));
}

Deno.test("check, solve and replay give what the commands print", async () => {
  const levels = [
    { ...LINK, gravty: "up", solution: { moves: [] } },
    { game: "link", board: ["AB", "BA"] },
    { game: "link", board: ["???"] },
    { game: "blocks", goal: "endless", theme: "moon" },
  ];
  const reports = await printedBy(["check", "--json"], { levels });
  assert.deepEqual(
    await Promise.all(levels.map(check)),
    reports.map(({ file: _file, game: _game, title: _title, ...report }) => report),
  );
  const win = await solve(RICOCHET, { seed: 5 });
  assert.deepEqual([win], await printedBy(["solve", "--seed", "5"], RICOCHET));
  assert.deepEqual([await replay(win)], await printedBy(["replay"], win));
});

Deno.test("solve gives nothing where there is no win, and a replay of its level's format", async () => {
  for (const board of [["AB", "BA"], ["???"]]) {
    assert.equal(await solve({ game: "link", board }), undefined);
  }
  assert.equal(await solve({ game: "blocks", goal: "endless" }), undefined);
  assert.equal((await solve({ ...BLOCKS, theme: "arcade" })).format, 2);
});

Deno.test("solve stops for its signal, before and during the search", async () => {
  const reason = new Error("Enough");
  await assert.rejects(solve(LINK, { signal: AbortSignal.abort(reason) }), reason);
  await solve(BLOCKS);
  const stop = new AbortController();
  const solving = solve({ game: "blocks", lines: 1000 }, { signal: stop.signal });
  setTimeout(() => stop.abort(reason));
  await assert.rejects(solving, reason);
});

Deno.test("what is written or shared opens again", async () => {
  const { level } = await open(JSON.stringify(LINK));
  const win = await solve(level);
  const bytes = new TextEncoder().encode(await write(level));
  for (const input of [bytes, bytes.buffer, await shareLink(level, "http://a.example")]) {
    assert.deepEqual(await open(input), { kind: "level", level, warnings: [] });
  }
  assert.deepEqual(await open(await write(win)), { kind: "replay", replay: win, warnings: [] });
  assert.deepEqual((await open(await write({ levels: [LINK] }))).pack.levels, [level]);
});

Deno.test("a link leads to the site's front page, however its address is written", async () => {
  const pageOf = async (site) => (await shareLink(LINK, site)).split("#/shared/1.")[0];
  assert.equal(await pageOf("https://a.example/games"), "https://a.example/games/");
  assert.equal(await pageOf("https://a.example/games/#/play/x"), "https://a.example/games/");
  assert.equal(
    await pageOf(new URL("https://a.example/index.html")),
    "https://a.example/index.html",
  );
});

Deno.test("a refusal is an Error whose message is the English sentence", async () => {
  const badMove = { level: { game: "link", board: ["AABB"] }, moves: [{ t: 1, do: "undo" }] };
  const cases = [
    [() => open(""), /^There is nothing to read/],
    [() => open(LINK), /expected the text or the bytes of a file\.$/],
    [() => open('{"format": 3, "game": "link"}'), /format 3.*newer Linkshot\.$/],
    [() => check(undefined), /^It is missing; expected a level\.$/],
    [() => solve(LINK, { seed: -1 }), /^seed: Found -1, but expected a whole number/],
    [() => generate("chess"), /^game: Found "chess"/],
    [() => generate("link", { difficulty: 6 }), /^difficulty: Found 6/],
    [() => replay(badMove), /^Move 1/],
    [() => replay({ level: { game: "link", board: ["A"] }, moves: [] }), /cannot be played/],
    [() => write({ ...LINK, lives: 0 }), /^lives: Found 0/],
    [() => shareLink(LINK, "localhost:8000"), /expected the address of a site/],
    [() => shareLink(LINK), /expected the address of a site/],
  ];
  for (const [attempt, message] of cases) {
    await assert.rejects(attempt(), { name: "Refusal", message });
  }
});
