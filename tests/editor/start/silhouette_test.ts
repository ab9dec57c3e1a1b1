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
