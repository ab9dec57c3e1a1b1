import assert from "node:assert/strict";
import { type Pixels, silhouette } from "../../../editor/start/silhouette.ts";

const ARROW = [".......", "...#...", "..###..", ".#####.", "...#...", "......."];
const TRIMMED = ["..#..", ".###.", "#####", "..#.."];
const [BLACK, WHITE, CLEAR] = [[0, 0, 0, 255], [255, 255, 255, 255], [0, 0, 0, 0]];

function picture(rows: string[], ink: number[], paper: number[], scale = 4): Pixels {
  const bytes = rows.flatMap((row) => Array<string>(scale).fill(row))
    .flatMap((row) =>
      [...row].flatMap((mark) => Array(scale).fill(mark === "#" ? ink : paper).flat())
    );
  return {
    width: rows[0].length * scale,
    height: rows.length * scale,
    data: new Uint8ClampedArray(bytes),
  };
}

function drawn(ink: boolean[][]): string[] {
  return ink.map((row) => row.map((isInk) => isInk ? "#" : ".").join(""));
}

Deno.test("the figure is found on any plain or clear background", () => {
  const [red, green] = [[200, 0, 0, 255], [0, 110, 0, 255]];
  for (
    const [ink, paper] of [[BLACK, WHITE], [WHITE, BLACK], [WHITE, CLEAR], [BLACK, CLEAR], [
      red,
      green,
    ]]
  ) {
    assert.deepEqual(drawn(silhouette(picture(ARROW, ink, paper), 5)), TRIMMED);
  }
});

Deno.test("the figure keeps its proportions when it is enlarged or reduced", () => {
  assert.deepEqual(drawn(silhouette(picture(["....", ".##.", "...."], BLACK, WHITE, 1), 4)), [
    "####",
    "####",
  ]);
  assert.deepEqual(drawn(silhouette(picture([`.${"#".repeat(30)}.`], BLACK, CLEAR), 4)), ["####"]);
});

Deno.test("inverting swaps figure and background inside the figure's box", () => {
  assert.deepEqual(drawn(silhouette(picture(ARROW, BLACK, WHITE), 5, true)), [
    "##.##",
    "#...#",
    ".....",
    "##.##",
  ]);
});

Deno.test("a blank picture has no figure", () => {
  for (const paper of [WHITE, CLEAR]) {
    assert.deepEqual(silhouette(picture(["..", ".."], BLACK, paper), 8), []);
  }
});

/** A picture 120 pixels square, painted by the distance of each pixel from its centre. */
function painted(colourAt: (across: number, down: number) => number[]): Pixels {
  const bytes = Array.from(
    { length: 120 * 120 },
    (_, at) => colourAt(Math.abs(at % 120 - 59.5), Math.abs(Math.floor(at / 120) - 59.5)),
  );
  return { width: 120, height: 120, data: new Uint8ClampedArray(bytes.flat()) };
}

Deno.test("a card with clear rounded corners gives the figure on it, and a disc gives itself", () => {
  const card = painted((x, y) => {
    if (x > 40 && y > 40 && Math.hypot(x - 40, y - 40) > 20) return CLEAR;
    return Math.min(x, y) < 10 && Math.max(x, y) < 30 ? BLACK : WHITE;
  });
  assert.deepEqual(drawn(silhouette(card, 3)), [".#.", "###", ".#."]);
  const face = painted((x, y) => Math.hypot(x, y) > 60 ? CLEAR : y < 4 && x < 30 ? BLACK : WHITE);
  assert.deepEqual(drawn(silhouette(face, 5)), [".###.", "#####", "#####", "#####", ".###."]);
});

Deno.test("a thin outline gives the shape that it encloses, however faint", () => {
  const inks = [[BLACK, WHITE], [BLACK, CLEAR], [[0, 0, 0, 70], CLEAR], [
    [225, 225, 225, 255],
    WHITE,
  ]];
  for (const [ink, paper] of inks) {
    const diamond = painted((x, y) => x + y === 48 ? ink : paper);
    assert.deepEqual(drawn(silhouette(diamond, 5)), [".###.", "#####", "#####", "#####", ".###."]);
  }
});

Deno.test("an outline is closed even where its line falls between two pixels", () => {
  const box = painted((x, y) => {
    if (x === 40.5 && y < 41) return [0, 0, 0, 100];
    return x < 41 && (y === 39.5 || y === 40.5) ? [0, 0, 0, 45] : CLEAR;
  });
  assert.deepEqual(drawn(silhouette(box, 3)), ["###", "###", "###"]);
});
