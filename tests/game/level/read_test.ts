import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import type { Fields } from "../../../game/level/schema/data.ts";
import { levelFrom, packFrom, readLevel, readReplay } from "../../../game/level/read.ts";
import { BLOCKS, bytesOf, LINK, refusalOf, RICOCHET, utf16, wordsOf } from "../../support/files.ts";

const pretty = (data: unknown): string => JSON.stringify(data, null, 2);
const link = (changes: object): string => pretty({ ...LINK, ...changes });
const CLEAN = link({});

Deno.test("fills in the defaults", async () => {
  assert.deepEqual(await readLevel('{"game": "link", "board": ["??"]}'), {
    warnings: [],
    level: {
      ...{ format: 1, game: "link", title: "Untitled", author: "", description: "" },
      ...{ timeLimit: 0, lives: 3, kinds: 20, gravity: "none", moveLimit: 0, timeBonus: 0 },
      board: ["??"],
    },
  });
});

const SPELLINGS: Record<string, Uint8Array | string> = {
  "a byte-order mark": new TextEncoder().encode(`\ufeff${CLEAN}`),
  "UTF-16, little-endian": utf16(`\ufeff${CLEAN}`, "le"),
  "UTF-16, big-endian": utf16(`\ufeff${CLEAN}`, "be"),
  "CRLF": CLEAN.replaceAll("\n", "\r\n"),
  "CR after a comment": `// mine\n${CLEAN}`.replaceAll("\n", "\r"),
  "Unicode line ends": CLEAN.replace("\n", "\u0085").replaceAll("\n", "\u2028"),
  "comments with brackets": CLEAN.replace("{", `{ /* ${"[".repeat(40)} */ // "a": 1`),
  "trailing commas": CLEAN.replace("\n  ]", ",\n  ],"),
  "a fence": "```json\n" + CLEAN + "\n```\n",
  "a fence in a message": "Try this:\n```\n" + CLEAN + "\n```\nHave fun!",
  "a fence on one line": "```" + JSON.stringify(LINK) + "```",
  "a fence of tildes": `~~~\n${CLEAN}\n~~~`,
  "no-break spaces": CLEAN.replaceAll(" ", "\u00a0"),
  "another key order": pretty(Object.fromEntries(Object.entries(LINK).reverse())),
  "keywords": link({ game: " LINK ", gravity: "Ｄｏｗｎ" }),
  "keys in another case": CLEAN.replace("timeLimit", "TimeLimit").replace("game", "GAME"),
  "numbers as text": link({ format: "1", timeLimit: " 240 ", lives: "４" }),
  "a decimal point": CLEAN.replace("240", "240.0"),
  "minutes": link({ timeLimit: "4:00" }),
  "hours, full-width": link({ timeLimit: "０：０４：００" }),
  "full-width marks": link({ board: ["？？？？？？", "?Ａ＃＃A?", "??．.??"] }),
  "null for a default": link({ kinds: null, author: null, solution: null, translations: null }),
  "a $schema": link({ $schema: "/schema/level.json" }),
  "a key repeated with the same value": CLEAN.replace("{", '{"lives": 4,'),
};

for (const [name, input] of Object.entries(SPELLINGS)) {
  Deno.test(`reads the same level with ${name}`, async () => {
    assert.deepEqual(await readLevel(input), await readLevel(CLEAN));
  });
}

Deno.test("reads the other games' spellings", async () => {
  const objects = RICOCHET.objects.map((o) => ({ ...o, type: o.type.toUpperCase(), y: `${o.y}` }));
  assert.deepEqual(
    await levelFrom({ ...RICOCHET, objects, size: ["32", 18], bulletGravity: "FALSE" }),
    await levelFrom(RICOCHET),
  );
  for (const pieces of [["I", "O"], "i, o"]) {
    assert.deepEqual(await levelFrom({ ...BLOCKS, pieces }), await levelFrom(BLOCKS));
  }
  assert.deepEqual(
    await levelFrom({ ...BLOCKS, pieces: " ｉ o ", board: ["lll....ＪＪＪ"] }),
    await levelFrom(BLOCKS),
  );
});

Deno.test("guesses an encoding, and says so", async () => {
  const cases: [Uint8Array, string, string][] = [
    [bytesOf(link({ title: "\xcd\xa5\xd4\xba" })), "庭院", "GB18030"],
    [bytesOf(link({ title: "Ni\x81\x30\x8a\x39o" })), "Niño", "GB18030"],
    [bytesOf(link({ title: "\xd1\xa7\xd0\xa3" })), "学校", "GB18030"],
    [bytesOf(link({ title: "\xca\xb2\xc3\xb4" })), "什么", "GB18030"],
    [bytesOf(link({ title: "\xcd\xa5" })), "庭", "GB18030"],
    [bytesOf(link({ title: "Ni\xf1o" })), "Niño", "Windows-1252"],
    [bytesOf(link({ title: "Cora\xe7\xe3o" })), "Coração", "Windows-1252"],
    [utf16(link({ title: "庭院" }), "le"), "庭院", "UTF-16LE"],
  ];
  for (const [bytes, title, encoding] of cases) {
    const { level, warnings } = await readLevel(bytes);
    assert.equal(level.title, title);
    assert.match(wordsOf(warnings).join(), new RegExp(`guessed as ${encoding}`));
  }
});

Deno.test("short UTF-8 titles in other scripts are not taken for GB18030", async () => {
  for (const title of ["è", "λ", "Сад", "да", "Niño", "גן", "½ × ¾", "Cafe\u0341"]) {
    const { level, warnings } = await readLevel(new TextEncoder().encode(link({ title })));
    assert.deepEqual([level.title, warnings], [title, []]);
  }
});

Deno.test("pads short rows, to the level's size where it has one", async () => {
  const short = await levelFrom({ ...LINK, board: ["??", "????", "?"] });
  assert.deepEqual((short.level as unknown as Fields).board, ["??..", "????", "?..."]);
  assert.match(wordsOf(short.warnings)[0], /^Rows 1, 3 are short/);
  const blocks = await levelFrom({ ...BLOCKS, board: ["##"] });
  assert.deepEqual((blocks.level as unknown as Fields).board, ["##........"]);
  assert.equal(blocks.warnings[0].path, "board[0]");
});

Deno.test("keeps unknown keys as plain data, with a guess", async () => {
  const extra = '{"time_limit": 9, "__proto__": {"lives": 1, "polluted": true},';
  for (const text of [CLEAN.replace("{", extra), CLEAN.replace("{", `${extra} // loose\n`)]) {
    const { level, warnings } = await readLevel(text);
    assert.deepEqual(Object.entries(level).slice(-2), [
      ["__proto__", { lives: 1, polluted: true }],
      ["time_limit", 9],
    ]);
    assert(!("polluted" in level));
    assert.match(wordsOf(warnings)[1], /"time_limit" is unknown.*Did you mean "timeLimit"\?/);
  }
});

Deno.test("lists only so many warnings", async () => {
  const keys = Array.from({ length: 500 }, (_, index) => [`key${index}`, index]);
  const { level, warnings } = await levelFrom({ ...LINK, ...Object.fromEntries(keys) });
  assert.equal(warnings.length, 51);
  assert("key499" in level);
});

Deno.test("drops a malformed solution with a warning, and takes a whole replay as one", async () => {
  const bad = await readLevel(link({ solution: { moves: [{ t: 0, do: "dance" }] } }));
  assert.deepEqual(bad.level, (await readLevel(CLEAN)).level);
  assert.match(wordsOf(bad.warnings)[0], /solution\.moves\[0\]\.do: Found "dance"/);
  const whole = await readLevel(link({ solution: { level: LINK, seed: 7, moves: [] } }));
  assert.deepEqual([whole.level.solution, whole.warnings], [{ format: 1, seed: 7, moves: [] }, []]);
});

Deno.test("counts characters, not UTF-16 units", async () => {
  assert.equal((await readLevel(link({ title: "🀄".repeat(80) }))).level.title.length, 160);
  assert.match(await refusalOf(readLevel(link({ title: "🀄".repeat(81) }))), /81 characters.* 80/);
});

const nested = (depth: number): string =>
  CLEAN.replace("{", `{"deep": ${"[".repeat(depth - 1)}${"]".repeat(depth - 1)},`);

const REFUSALS: [input: Uint8Array | string, words: RegExp][] = [
  [link({ lives: 0 }), /^Line 6: lives: Found 0, but expected a whole number from 1 to 99\.$/],
  [CLEAN.slice(0, CLEAN.indexOf("timeLimit")), /^Line 5: The JSON ends too soon/],
  [link({ lives: 2.5 }), /lives: Found 2\.5/],
  [link({ lives: true }), /lives: Found true/],
  [link({ lives: "" }), /lives: Found ""/],
  [link({ lives: "0x10" }), /lives: Found "0x10"/],
  [link({ timeLimit: "1.000" }), /timeLimit: Found "1\.000"/],
  [link({ timeLimit: "4:75" }), /timeLimit: Found "4:75".* 7,200/],
  [link({ gravity: "dwon" }), /gravity: Found "dwon".*"inward"\. Did you mean "down"\?/],
  [link({ game: "constructor" }), /game: Found "constructor".*"link", "ricochet", "blocks"/],
  [link({ game: undefined }), /^game: It is missing/],
  [link({ board: null }), /board: Found null, but expected a list of rows/],
  [
    link({ board: ["??", "?*"] }),
    /^Line 10: board\[1\]: Found "\*" as character 2.*\. # % \? A–Z a–z/,
  ],
  [link({ board: [" ?", "??"] }), /board\[0\]: Found " " as character 1/],
  [link({ board: ["?".repeat(65)] }), /board\[0\]: It has 65 characters; the limit is 64/],
  [link({ board: Array(65).fill("??") }), /board: It has 65 entries; the limit is 64/],
  [link({ format: 3, game: "pinball" }), /format 3.*up to 2.*newer Linkshot/],
  [link({ format: 0 }), /format: Found 0, but expected one of 1, 2/],
  ["```\n" + link({ title: 5 }) + "\n```", /^Line 5: title: Found 5/],
  [CLEAN.replace("{", '{"lives": 9,'), /^Line 6: The key "lives" is given twice, as 9 and as 4/],
  [CLEAN.replace("{", '{"Lives": 9,'), /"lives" is given twice/],
  [CLEAN.replace("240,", "240"), /^Line 6: Found "lives", but expected a comma/],
  [CLEAN.replace('"title"', "“title”"), /^Line 4: Found "“title”".*straight double quotes/],
  [CLEAN.slice(0, -1), /cut off/],
  [CLEAN + CLEAN, /nothing after the last closing bracket/],
  [CLEAN.replace("{", '{"big": 1e999,'), /big: It holds a number too large/],
  [
    pretty({ ...RICOCHET, objects: [{ type: "hero", x: 1 }] }),
    /Line 5: objects\[0\]\.y: It is missing/,
  ],
  [pretty({ ...BLOCKS, board: ["#".repeat(11)] }), /^Line 7: board\[0\]: .*11/],
  [pretty({ levels: [LINK] }), /Found a pack, but expected a level/],
  [nested(33), /nesting.* 32/],
  ["[".repeat(1_000_000), /nesting.* 32/],
  [CLEAN.padEnd(LIMITS.levelBytes + 1), /2 MB/],
  [link({ note: "庭".repeat(LIMITS.levelBytes / 2) }), /2 MB/],
  [" \n", /empty/],
  [bytesOf("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), /not text/],
  [bytesOf("\xef\xbb\xbf{\xff}"), /not valid UTF-8/],
];

Deno.test("refuses with the place, what was found and what is allowed", async () => {
  for (const [input, words] of REFUSALS) assert.match(await refusalOf(readLevel(input)), words);
});

Deno.test("takes what is just within the limits", async () => {
  assert("deep" in (await readLevel(nested(32))).level);
  assert.equal((await readLevel(CLEAN.padEnd(LIMITS.levelBytes))).level.title, LINK.title);
  assert.equal((await packFrom({ levels: Array(500).fill(LINK) })).pack.levels.length, 500);
});

Deno.test("names the level of a pack that is at fault", async () => {
  const refusal = (levels: unknown[]): Promise<string> => refusalOf(packFrom({ levels }));
  assert.match(await refusal([LINK, { ...LINK, lives: 0 }]), /^levels\[1\]\.lives: Found 0/);
  assert.match(await refusal(["a.json"]), /^levels\[0\]: Found the file name "a\.json"/);
  assert.match(await refusal(Array(501).fill(LINK)), /at most 500 levels/);
  assert.match(await refusal([{ ...LINK, x: "x".repeat(LIMITS.levelBytes) }]), /levels\[0\].*2 MB/);
});

Deno.test("reads a replay without its format and seed, and holds it to its limits", async () => {
  const read = (moves: object[]): ReturnType<typeof readReplay> =>
    readReplay(JSON.stringify({ level: LINK, moves }));
  const { format, seed, moves } = await read([{ do: " Undo", t: "5" }]);
  assert.deepEqual([format, seed, moves], [1, 1, [{ t: 5, do: "undo" }]]);
  assert.match(await refusalOf(read(Array(40_001).fill({ t: 0, do: "undo" }))), /40,000 moves/);
  assert.match(await refusalOf(read([{ t: 7_200_001, do: "end" }])), /moves\[0\]\.t.*two hours/);
  assert.match(await refusalOf(read([{ t: 0, do: "fire" }])), /moves\[0\]\.do: Found "fire"/);
  assert.match(await refusalOf(readReplay(CLEAN)), /Found a level, but expected a replay/);
});
