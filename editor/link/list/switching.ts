/** Going between built-in tiles, own faces and pairs. */
import { fieldsSince } from "../../../game/core/versions.ts";
import { DEALT_MARK, MAX_PAIRS } from "../../../game/link/board/marks.ts";
import { isBlank, pictureOf, textOf } from "../../../game/link/faces.ts";
import { LINK_DEFAULTS } from "../../../game/link/new_level.ts";
import type { FacePair, LinkLevel } from "../../../game/link/types.ts";
import { BLANK, type Changes, type ListField, listFieldOf, rowsOf } from "./rows.ts";

/** Where a level's faces come from. */
export type FaceSource = "tiles" | ListField;

/** The fields that a switch sets. */
export type Switched = Pick<LinkLevel, "faces" | "pairs" | "kinds" | "board">;

/** A pair gives its first side as a face. A face starts a pair, which a picture's name completes. */
export function switched(level: LinkLevel, to: FaceSource): Changes {
  const [from, rows] = [listFieldOf(level), rowsOf(level)];
  if (!from || from === to) return {};
  const cleared = { faces: undefined, pairs: undefined, kinds: LINK_DEFAULTS.kinds };
  if (to === "pairs") {
    const pairs = rows.slice(0, MAX_PAIRS)
      .map(([face]): FacePair => [face, pictureOf(face) ? textOf(face) : BLANK]);
    return { ...cleared, pairs, board: asPartners(level.board) };
  }
  const board = from === "pairs" ? level.board.map((row) => row.toUpperCase()) : level.board;
  if (to === "tiles") return { ...cleared, board };
  const faces = rows.map(([first, second]) => isBlank(first) ? second : first);
  return { ...cleared, faces, kinds: faces.length, board };
}

/** Every second tile of a face becomes its partner. Faces past the last pair are dealt instead. */
function asPartners(board: string[]): string[] {
  const waiting = new Set<string>();
  function partnered(letter: string): string {
    if (waiting.delete(letter)) return letter.toLowerCase();
    waiting.add(letter);
    return letter;
  }
  return board.map((row) => row.replace(/[a-z]/g, DEALT_MARK).replace(/[A-Z]/g, partnered));
}

/** Gives a `switched` that remembers: to switch and come back, with no edit between, changes nothing. */
export function createSwitcher(): (level: LinkLevel, to: FaceSource) => Changes {
  const left = new Map<FaceSource, Switched>();
  let arrivedAt: Switched | undefined;
  return (level, to) => {
    const now = switchedFields(level);
    if (JSON.stringify(arrivedAt) !== JSON.stringify(now)) left.clear();
    const from = listFieldOf(level) ?? "tiles";
    left.set(from, now);
    // Through built-in tiles too, the list that the author last edited is the one to start from.
    const [origin] = left.values();
    const start = { ...level, ...origin };
    return arrivedAt = left.get(to) ?? switchedFields({ ...start, ...switched(start, to) });
  };
}

function switchedFields(level: LinkLevel): Switched {
  const { kinds, board } = level;
  const { faces, pairs } = fieldsSince(2, level, level);
  return { faces, pairs, kinds, board };
}
