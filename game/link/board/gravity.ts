/** The gravity modes, and the lanes that tiles slide along under each. */

/** Which way tiles slide in the first and in the second half of the board: -1 is up or left. */
interface Pull {
  along: "columns" | "rows";
  ways: [first: -1 | 1, second: -1 | 1];
  /** Whether the midline runs between whole lanes, or cuts every lane in two. */
  halves: "whole" | "cut";
}

const SPLIT_VERTICAL: Pull = { along: "columns", ways: [-1, 1], halves: "cut" };
const SPLIT_HORIZONTAL: Pull = { along: "rows", ways: [-1, 1], halves: "cut" };
const GATHER_VERTICAL: Pull = { along: "columns", ways: [1, -1], halves: "cut" };
const GATHER_HORIZONTAL: Pull = { along: "rows", ways: [1, -1], halves: "cut" };

const PULLS = {
  "none": [],
  "up": [{ along: "columns", ways: [-1, -1], halves: "whole" }],
  "down": [{ along: "columns", ways: [1, 1], halves: "whole" }],
  "left": [{ along: "rows", ways: [-1, -1], halves: "whole" }],
  "right": [{ along: "rows", ways: [1, 1], halves: "whole" }],
  "split-vertical": [SPLIT_VERTICAL],
  "gather-vertical": [GATHER_VERTICAL],
  "split-horizontal": [SPLIT_HORIZONTAL],
  "gather-horizontal": [GATHER_HORIZONTAL],
  "shear-horizontal": [{ along: "rows", ways: [-1, 1], halves: "whole" }],
  "shear-vertical": [{ along: "columns", ways: [1, -1], halves: "whole" }],
  "outward": [SPLIT_VERTICAL, SPLIT_HORIZONTAL],
  "inward": [GATHER_VERTICAL, GATHER_HORIZONTAL],
} satisfies Record<string, Pull[]>;

export type Gravity = keyof typeof PULLS;

export const GRAVITIES = Object.keys(PULLS) as Gravity[];

/** A line of cells. It starts at the one that tiles slide toward, and runs against the pull. */
export interface Lane {
  column: number;
  row: number;
  /** From one cell of the lane to the next. */
  across: number;
  down: number;
  length: number;
}

/** The lanes of each pull of a gravity, in the order that the pulls act. */
export function lanesOf(gravity: Gravity, width: number, height: number): Lane[][] {
  return PULLS[gravity].map(({ along, ways, halves }: Pull) => {
    const [count, length] = along === "columns" ? [width, height] : [height, width];
    const lanes: Lane[] = [];
    function add(line: number, from: number, to: number, way: number): void {
      const start = way < 0 ? from : to - 1;
      lanes.push(
        along === "columns"
          ? { column: line, row: start, across: 0, down: -way, length: to - from }
          : { column: start, row: line, across: -way, down: 0, length: to - from },
      );
    }
    for (let line = 0; line < count; line++) {
      if (halves === "whole") add(line, 0, length, ways[line < count >> 1 ? 0 : 1]);
      else {
        add(line, 0, length >> 1, ways[0]);
        add(line, length >> 1, length, ways[1]);
      }
    }
    return lanes;
  });
}

/**
 * Whether a board with this gravity may be shown on its side. Under any other, tiles would slide
 * one way while the gravity's name and the level's description said another.
 */
export function mayTurn(gravity: Gravity): boolean {
  return gravity === "none" || gravity === "inward" || gravity === "outward";
}
