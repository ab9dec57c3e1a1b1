import * as fc from "fast-check";
import assert from "node:assert/strict";
import { inEnglish } from "../../../../game/level/english.ts";
import { photoName } from "../../../../game/level/import/own/photo_name.ts";
import { openAnything } from "../../../../game/level/open.ts";
import { bytesOf, importOf, refusalOf, utf16 } from "../../../support/files.ts";
import { sheetRows, workbookParts, zipOf } from "../../../support/other_tools.ts";

const PETS = [["cat", "猫"], ["dog", "狗"], ["guinea pig", "豚鼠"]];
const written = (line) => PETS.map(([a, b], at) => line(a, b, at + 1)).join("\n");
const workbook = (sheets) => zipOf(workbookParts(sheets));
const numbered = (count) => Array.from({ length: count }, (_, at) => [`word ${at}`, `词${at}`]);

async function packOf(input, options = {}) {
  const opened = await openAnything(input, options);
  assert(opened.kind === "pack");
  return { ...opened.pack, leftOut: opened.imported.leftOut.map(inEnglish) };
}

Deno.test("a space parts a pair where its writing changes", async () => {
  for (
    const pairs of [
      [["T-shirt", "T恤"], ["X-ray", "X光"], ["good night", "晚安"]],
      [["كتاب", "book"], ["صباح الخير", "good morning"], ["قلم", "pen"]],
      [["cat", "кошка"], ["good night", "спокойной ночи"], ["dog", "собака"]],
    ]
  ) {
    const { level } = await openAnything(pairs.map((pair) => pair.join(" ")).join("\n"), {
      readAs: "words",
    });
    assert.deepEqual(level.pairs, pairs);
  }
});

Deno.test("one word list is read whole, however it is written", async () => {
  const between = [
    ...[",", ", ", ";", "\t", "，", " | ", " = ", "=", "＝", ": ", ":", "：", " - ", "-", " – "],
    ...["—", "——", "－", " -- ", " → ", " -> ", " => ", " ", "    ", "\u3000", "\u00a0=\u00a0"],
  ];
  const before = ["- ", "* ", "• ", "•\t", "N. ", "N.", "N) ", "(N) ", "N、", "N.\t"];
  const inputs = [
    ...between.map((mark) => written((a, b) => a + mark + b)),
    ...before.flatMap((item) =>
      [" = ", " - ", ": "].map((mark) => written((a, b, n) => item.replace("N", n) + a + mark + b))
    ),
    written((a, b) => `"${a}","${b}",,\r`),
    written((a, b) => `,${a},${b}\n,,`),
    written((a, b) => `| ${a} | ${b} |`),
    written((a, b) => `- **${a}**: ${b}`),
    written((a, b) => `"${a} = ${b}"`),
    "cat = 猫\ndog: 狗\nguinea pig - 豚鼠",
    utf16(`\ufeff${written((a, b) => `${a}\t${b}\r`)}`, "le"),
    bytesOf("cat,\xc3\xa8\r\ndog,\xb9\xb7\r\nguinea pig,\xeb\xe0\xca\xf3\r\n"),
    workbook({ a: sheetRows([[], ...PETS.map((pair) => ["", ...pair])]) }),
    workbook({ a: sheetRows(PETS.map((pair) => [pair.join(" = ")])) }),
  ];
  for (const input of inputs) {
    const { level, leftOut } = await importOf(input).catch((e) => assert.fail(`${input}: ${e}`));
    assert.deepEqual([input, level.pairs, level.title, leftOut], [input, PETS, "Untitled", []]);
  }
});

Deno.test("signs inside a side stay in it", async () => {
  const lists = [
    [" = ", ["2 + 2", "4"], ["5 - 3", "2"], ["10:2", "5"], ["1.5 × 2", "3"]],
    ["=", ["1+3", "4"], ["2+2", "4"], ["9-5", "4"]],
    [",", ["5 - 3", "2"], ["7 - 1", "6"]],
    [",", ["2+2=", "4"], ["3+3=", "6"]],
    [": ", ["5 - 3", "2"], ["x²", "x · x"]],
    [" - ", ["T-shirt", "T恤"], ["3:00", "three o'clock"], ["Apollo 11", "1969"]],
    [" = ", ["hello", "你好，喂"], ["thanks", "谢谢，多谢"]],
    [" = ", ["width", "宽"], ["height", "高"]],
    [" = ", ["cat", "猫"]],
    [" = ", ["name", "nombre"], ["date", "fecha"], ["cat", "gato"]],
    [" = ", ["one", "1"], ["two", "2"]],
    [",", ["How are you?", "¿Cómo estás?"], ["See you soon.", "Hasta pronto."]],
    [",", ["🐱", "猫"], ["👩‍🌾", "农民"]],
    ["\t", ["あ", "a"], ["い", "i"]],
    [" = ", ["book", "كتاب"], ["peace", "שלום"]],
    [",", ["English", "英语"], ["French", "法语"], ["Dutch", "荷兰语"]],
    [",", ['5" nail', "clavo"], ['"so-called', "llamado"], ["saw", "sierra"]],
  ];
  for (const [mark, ...pairs] of lists) {
    const text = pairs.map((pair) => pair.join(mark)).join("\n");
    const { level } = await importOf(text).catch((error) => assert.fail(`${text}: ${error}`));
    assert.deepEqual(level.pairs, pairs);
  }
});

Deno.test("a header is left out and named, and can be put back", async () => {
  const body = written((a, b) => `${a},${b}`);
  for (const header of ["English,Chinese", "单词,释义", "Pet,In Beijing", "Term,Definition"]) {
    const { level, leftOut } = await importOf(`Pets,\n${header}\n${body}`);
    assert.deepEqual([level.title, level.pairs], ["Pets", PETS]);
    assert.deepEqual(leftOut, [`The header row: ${header.replace(",", ", ")}.`]);
  }
  const kept = await importOf(`word,单词\n${body}`, { keep: new Map([["Header", true]]) });
  assert.deepEqual([kept.level.pairs, kept.leftOut], [[["word", "单词"], ...PETS], []]);
  const dropped = await importOf(body, { keep: new Map([["Header", false]]) });
  assert.deepEqual(dropped.level.pairs, PETS.slice(1));
  const counted = await importOf(`No.,Word,Meaning\n${written((a, b, n) => `${n},${a},${b}`)}`);
  assert.deepEqual(counted.level.pairs, PETS);
  assert.match(counted.leftOut.join(), /header row: Word, Meaning.*index column: 1, 2, 3/);
});

Deno.test("a second header is left out too, but not a pair that only looks like one", async () => {
  const body = written((a, b) => `${a},${b}`);
  const pairsOf = async (text) => (await importOf(text)).level.pairs;
  for (const second of ["Word,Meaning", "英语,中文"]) {
    const { level, leftOut } = await importOf(`English,Chinese\n${second}\n${body}`);
    assert.deepEqual(level.pairs, PETS);
    assert.equal(leftOut[1], `The header row: ${second.replace(",", ", ")}.`);
  }
  const word = ["word", "单词"];
  const languages = [["English", "英语"], ["French", "法语"]];
  assert.deepEqual(await pairsOf(`Term,Meaning\n${body}\nTerm,Meaning\n${word}`), [...PETS, word]);
  assert.deepEqual(await pairsOf(`English,Chinese\n${word}\n${body}`), [word, ...PETS]);
  assert.deepEqual(await pairsOf(`${languages.join("\n")}\n${body}`), [...languages, ...PETS]);
});

Deno.test("what cannot be a pair is named, and never cut", async () => {
  const [longest, tooLong] = ["𠮷".repeat(40), "long ".repeat(8) + "x"];
  const { level, leftOut } = await importOf(
    `owl =\n${
      written((a, b) => `${a} = ${b}`)
    }\nfish\n${tooLong} = 长\nlucky = ${longest}\ncat = 猫`,
  );
  assert.deepEqual(level.pairs, [...PETS, ["lucky", longest]]);
  assert.equal(leftOut.length, 4);
  assert.match(leftOut.join(), /“owl”.*one side.*“fish”.*“long long.*40 char.*already: cat/);
  const noted = await importOf("cat,猫,easy\ndog,狗\nowl,鸮");
  assert.deepEqual(noted.leftOut, ["Text beside the list: easy"]);
  const under = await importOf(`# Pets: week 2\nClass: 3B\n\nWord,Meaning\n${PETS.join("\n")}`);
  assert.deepEqual([under.level.pairs, under.leftOut[1]], [
    PETS,
    "Text beside the list: Class: 3B",
  ]);
  assert.match(await refusalOf(importOf(`cat\t${tooLong}\ndog\t${tooLong}!`)), /No pair.*40 char/);
  assert.match(await refusalOf(importOf("cat,猫\ndog,#N/A\nowl,鸮")), /spreadsheet error #N\/A/);
});

Deno.test("a long list is a pack of even boards, in its order", async () => {
  for (const [count, sizes] of [[13, [7, 6]], [20, [10, 10]], [25, [9, 8, 8]]]) {
    const pack = await packOf(numbered(count).join("\n"), { fileName: "Unit 3.csv" });
    assert.deepEqual(pack.levels.map(({ pairs }) => pairs.length), sizes);
    assert.deepEqual(pack.levels.flatMap(({ pairs }) => pairs), numbered(count));
    assert.deepEqual([pack.title, pack.levels[1].title], ["Unit 3", "Unit 3 2"]);
  }
  assert.equal((await importOf(numbered(12).join("\n"))).level.pairs.length, 12);
  const sheets = await packOf(workbook({ Long: sheetRows(numbered(96)), Pets: sheetRows(PETS) }));
  assert.deepEqual(sheets.levels.slice(-2).map(({ title }) => title), ["Long 8", "Pets"]);
  assert.match(await refusalOf(importOf(numbered(6001).join("\n"))), /limit is 6,000 lines/);
});

Deno.test("settings, code, prose and data in two columns are no word list", async () => {
  const texts = [
    "host = localhost\nport = 8080\nuser = ana",
    "[window]\ncolour = red\nshape = round",
    "API_KEY=abc\nLOG_LEVEL=info",
    "name: linkshot\nversion: 1.0.0\nprivate: true",
    "game: link\ntitle: Yard\nlives: 3",
    "speed = 10\njump = 3\nfriction = 0.5",
    'let pet = "猫"',
    "color: red;\nmargin: auto;",
    "total = price * count\nshown = round(total)",
    'greeting = "hello"\nfarewell = "bye"',
    "From: Ana\nTo: Li\nSubject: Lunch",
    "INFO: started\nWARN: slow",
    "Roses are red, violets are blue\nSugar is sweet, and so are you",
    "We left early - it was raining.\nThe bus came late - we walked.",
    "Ana: Hello\nLi: Hi\nAna: Lunch?\nLi: Yes",
    "2024-05-01,12.5\n2024-05-02,13.5",
    "cat,猫,māo\ndog,狗,gǒu",
  ];
  for (const text of texts) {
    const said = await refusalOf(importOf(text)).catch(() => "It became a level");
    assert.match(said, /^This is not a level/, text);
  }
});

Deno.test("text that is said to be a list, or a grid, is read as one", async () => {
  const typed = await importOf("width = 6\n\n\nWord,Meaning\ncat,猫\ndog = 狗", {
    readAs: "words",
  });
  assert.deepEqual(typed.level.pairs, [["width", "6"], ["cat", "猫"], ["dog", "狗"]]);
  assert.match(await refusalOf(importOf("cat", { readAs: "words" })), /one pair on each line/);
  const { level } = await importOf("cat,dog\nowl,cat", { readAs: "grid" });
  assert.deepEqual([level.board, level.faces], [["AB", "CA"], ["cat", "dog", "owl"]]);
});

Deno.test("a grid of words or emoji keeps them as faces, and one of numbers has none", async () => {
  const words = await importOf("cat,Z,#\n,Z,cat");
  assert.deepEqual([words.level.board, words.level.faces], [["BA#", ".AB"], ["Z", "cat"]]);
  assert.deepEqual((await importOf("🍎㊗️\n㊗️🍎")).level.faces.toSorted(), ["㊗️", "🍎"]);
  assert.deepEqual((await importOf("🍎 - 🍌 🍌\n🍇 🍇 - 🍎")).level.board, ["C.BB", "AA.C"]);
  assert.equal((await importOf("1,2\n2,1")).level.format, 1);
});

Deno.test("any text that is said to be a list opens, or is refused with a reason", () => {
  const unit = fc.constantFrom(...'ab猫1 =-:,"\t|.\n\n\n', "cat");
  return fc.assert(
    fc.asyncProperty(fc.string({ unit, maxLength: 40, size: "max" }), async (text) => {
      for (const readAs of ["words", "grid", undefined]) {
        await openAnything(text, { readAs }).catch((error) => assert.equal(error.name, "Refusal"));
      }
    }),
    { seed: 2, numRuns: 300 },
  );
});

Deno.test("a photo is named after its file, unless a camera named that", () => {
  const names = { "Grandma_Li.JPG": "Grandma Li", "奶奶.jpeg": "奶奶", "Rex 2.png": "Rex 2" };
  for (const [file, name] of Object.entries(names)) assert.equal(photoName(file), name);
  const cameras = [
    ...["IMG_0042.HEIC", "DSC01234.JPG", "PXL_20260101_101010123.MP.jpg", "20260101_101010.jpg"],
    ...["IMG-20260101-WA0003.jpg", "WhatsApp Image 2026-01-01 at 10.10.10 (1).jpeg", "image.png"],
    ...["微信图片_20260101.jpg", "3F2504E0-4F89-11D3-9A0C-0305E82C3301.jpeg", "P1010001.JPG"],
  ];
  for (const file of cameras) assert.equal(photoName(file), undefined, file);
});
