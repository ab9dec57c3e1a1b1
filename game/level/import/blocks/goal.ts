/** What a falling-block diagram leaves unsaid: its size, and a goal that its pieces can reach. */
import type { Fields } from "../../schema/data.ts";

export const WIDTH = 10;
const USUAL_HEIGHT = 20;
const PIECE_CELLS = 4;

/** `lines` is how many the diagram itself clears, if it plays all its pieces. */
export function blocksFields(board: string[], pieces: string, lines = 0): Fields {
  const size = [WIDTH, Math.max(USUAL_HEIGHT, board.length)];
  const goal = lines > 0 ? { lines } : goalFor(board, pieces.length);
  return { game: "blocks", size, ...goal, pieces: pieces || undefined, board };
}

/** To clear the board, if the supply has cells enough; otherwise as many lines as it can fill. */
function goalFor(board: string[], supply: number): Fields {
  if (board.length === 0) return supply > 0 ? { lines: 1 } : {};
  const gaps = board.map((row) => row.split(".").length - 1).filter((count) => count < WIDTH);
  let cells = supply === 0 ? Infinity : supply * PIECE_CELLS;
  const lines = gaps.sort((a, b) => a - b).filter((count) => (cells -= count) >= 0).length;
  return lines === gaps.length ? { goal: "clear" } : { lines: Math.max(1, lines) };
}
