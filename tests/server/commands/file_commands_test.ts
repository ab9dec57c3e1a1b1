import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { generate } from "../../../game/mod.ts";
import { BLOCKS, fixturePath, LINK, RICOCHET } from "../../support/files.ts";

const MAIN = fileURLToPath(new URL("../../../main.ts", import.meta.url));
const CROSSED = { game: "link", title: "Crossed", board: ["AB", "BA"] };
const PAIR = { game: "link", title: "Pair", board: ["AA"] };
const MATCH = { t: 100, do: "match", a: [0, 0], b: [1, 0] };

interface Ran {
  code: number;
  out: string;
  err: string;
}

/** Runs `main.ts` in a new folder that holds `files`. Data is written as JSON. */
async function run(args: string, files: Record<string, string | object> = {}): Promise<Ran> {
  const cwd = await Deno.makeTempDir();
  const textOf = (data: string | object): string =>
    typeof data === "string" ? data : JSON.stringify(data);
  const { "-": input = "", ...onDisk } = files;
  for (const [name, data] of Object.entries(onDisk)) {
    await Deno.mkdir(dirname(join(cwd, name)), { recursive: true });
    await Deno.writeTextFile(join(cwd, name), textOf(data));
  }
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "-q", MAIN, ...args.split(" ")],
    ...{ cwd, stdin: "piped", stdout: "piped", stderr: "piped" } as const,
  }).spawn();
  await new Blob([textOf(input)]).stream().pipeTo(child.stdin);
  const { code, stdout, stderr } = await child.output();
  await Deno.remove(cwd, { recursive: true });
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  assert.doesNotMatch(out + err, /\n\s+at |[^\n\P{Cc}]/u, "A stack trace or a control character");
  return { code, out, err };
}

function linesOf({ out }: Ran): ReturnType<typeof JSON.parse>[] {
  return out.trimEnd().split("\n").map((line) => JSON.parse(line));
}

Deno.test("check walks folders, follows a listing, and reports every file", async () => {
  const ran = await run("check levels missing.json --json", {
    "levels/set/pack.json": { title: "Set", levels: ["z.json", "a.json", "gone.json"] },
    "levels/set/a.json": { ...PAIR, title: "A", board: ["AAB"] },
    "levels/set/z.json": { ...PAIR, title: "Z" },
    "levels/set/unlisted.json": { ...BLOCKS, goal: "endless" },
    "levels/two.json": { levels: [CROSSED, { ...PAIR, note: 1 }] },
    "levels/broken.json": '{"game": "link", "lives": 0}',
    "levels/.trash/old.json": "{",
    "levels/notes.txt": "hello",
  });
  const lines = linesOf(ran);
  assert.deepEqual(lines.map(({ file, title, verdict }) => [file, title, verdict]), [
    [join("levels", "broken.json"), null, null],
    [join("levels", "set", "z.json"), "Z", "winnable"],
    [join("levels", "set", "a.json"), "A", null],
    [join("levels", "set", "gone.json"), null, null],
    [join("levels", "set", "unlisted.json"), "Slot", null],
    [join("levels", "two.json"), "Crossed", "unwinnable"],
    [join("levels", "two.json"), "Pair", "winnable"],
    ["missing.json", null, null],
  ]);
  const message = "lives: Found 0, but expected a whole number from 1 to 99.";
  assert.deepEqual(lines[0].problems, [{ severity: "error", path: "lives", message }]);
  assert.deepEqual([lines[6].problems[0].path, ran.code], ["note", 1]);
});

Deno.test("check passes warnings, and fails an unwinnable level", async () => {
  const lying = await run("check -", { "-": { ...PAIR, solution: { moves: [] } } });
  assert.match(lying.out, /^-: link "Pair": winnable\n {2}warning: solution: .*no proof/);
  assert.deepEqual([lying.code, (await run("check -", { "-": CROSSED })).code], [0, 1]);
});

Deno.test("what solve prints, replay wins, in every game", async () => {
  const solved = await run("solve - --seeds 4..5", { "-": { levels: [LINK, RICOCHET, BLOCKS] } });
  assert.deepEqual([solved.code, ...linesOf(solved).slice(0, 2).map(({ seed }) => seed)], [
    0,
    4,
    5,
  ]);
  const replayed = await run("replay -", { "-": solved.out });
  const lines = linesOf(replayed);
  assert.deepEqual([replayed.code, ...lines.map(({ outcome }) => outcome)], [
    0,
    ...Array(6).fill("won"),
  ]);
  assert.deepEqual([lines[0].board[1], lines[2].bandits, lines[4].lines], ["..##..", 0, 1]);
});

Deno.test("generate prints the library's levels, one a line, and check measures them", async () => {
  const made = await run("generate blocks --seed 7 --difficulty 1.5 --count 2");
  const levels = [7, 8].map((seed) => generate("blocks", { seed, difficulty: 1.5 }));
  assert.deepEqual(linesOf(made), await Promise.all(levels));
  const reports = linesOf(await run("check --json --study -", { "-": made.out }));
  assert.deepEqual(
    reports.map(({ problems, verdict, difficulty }) => [problems, verdict, difficulty > 0]),
    [[[], "winnable", true], [[], "winnable", true]],
  );
});

Deno.test("generate names what is wrong with a call", async () => {
  const calls = { "chess": /link, ricochet, blocks/, "link --difficulty 0": /"0".*from 1 to 5/ };
  for (const [words, reason] of Object.entries(calls)) {
    const { code, out, err } = await run(`generate ${words}`);
    assert.deepEqual([code, out], [2, ""]);
    assert.match(err, reason);
  }
});

Deno.test("solve fails without a solution", async () => {
  for (const level of [CROSSED, { ...PAIR, board: ["A"] }, { ...BLOCKS, goal: "endless" }]) {
    const { code, out, err } = await run("solve -", { "-": level });
    assert.deepEqual([code, out, err !== ""], [1, "", true]);
  }
});

Deno.test("one bad replay does not hide the others, and a loss is no failure", async () => {
  const replay = (...moves: object[]): string => JSON.stringify({ level: PAIR, moves });
  const illegal = replay({ ...MATCH, b: [0, 0] });
  const mixed = await run("replay -", {
    "-": ["{oops", replay(MATCH), "", illegal, replay()].join("\r\n"),
  });
  const lines = linesOf(mixed);
  assert.deepEqual(lines.map(({ outcome }) => outcome), [undefined, "won", undefined, "playing"]);
  assert.match(lines[2].error.message, /^Move 1 \(match at 100 ms\) is illegal/);
  const [, slip] = linesOf(await run("replay -", { "-": `${replay()}\n\n{oops\n` }));
  assert.match(slip.error.message, /^Line 3: Found "oops"/);
  const lost = await run("replay -", { "-": replay({ t: 0, do: "end" }) });
  assert.deepEqual([mixed.code, lost.code, linesOf(lost)[0].outcome], [1, 0, "lost"]);
  const laidOut = await run("replay -", { "-": Deno.readTextFileSync(fixturePath("replay.json")) });
  assert.deepEqual(linesOf(laidOut).map(({ outcome }) => outcome), ["won"]);
});

Deno.test("convert prints a level, problems or not, and gathers a listed pack", async () => {
  const odd = await run("convert odd.csv", { "odd.csv": "1,1,1" });
  assert.deepEqual([odd.code, JSON.parse(odd.out).board], [0, ["???"]]);
  assert.match(odd.err, /^odd\.csv: error: board: /);
  const pack = await run("convert pack.json", {
    "pack.json": { levels: ["a.json"] },
    "a.json": PAIR,
  });
  assert.equal(JSON.parse(pack.out).levels[0].title, "Pair");
  const outside = await run("convert pack.json", { "pack.json": { levels: ["../a.json"] } });
  assert.deepEqual([outside.code, outside.out], [1, ""]);
  assert.match(outside.err, /same folder/);
});

Deno.test("terminal escapes stay text", async () => {
  const title = "\x1b[2J\x9b31m\x07\rgone";
  const files = { "-": { ...PAIR, title, [title]: 1 } };
  assert.match((await run("check -", files)).out, /\\u001b\[2J\\u009b31m/);
  assert.equal(linesOf(await run("check - --json", files))[0].title, title);
  assert.equal(JSON.parse((await run("convert -", files)).out).title, title);
  assert.equal(linesOf(await run("solve -", files))[0].level.title, title);
  assert.match((await run("convert \x1b[2J")).err, /^\\u001b\[2J: There is no such file/);
});

Deno.test("each has help, and a wrong call exits with 2", async () => {
  for (const name of ["check", "solve", "replay", "convert"]) {
    const { code, out } = await run(`${name} --help`);
    assert.deepEqual([code, out.startsWith(`Usage: ${name} `)], [0, true]);
  }
  const wrong = [
    "check",
    "replay a b",
    "convert a --fast",
    "solve a --seed x",
    "solve a --seeds 5..1",
  ];
  for (const args of [...wrong, "solve a --seed 1 --seeds 1..2"]) {
    const { code, out, err } = await run(args);
    assert.deepEqual([code, out, err.includes("Usage: ")], [2, "", true], args);
  }
});
