/** What is wrong with a level's own faces and pairs. */
import type { Cell, Problem } from "../../core/level.ts";
import { type Message, message } from "../../core/message.ts";
import { DEALT_MARK, FACES } from "../board/marks.ts";
import { kindsOfPairs, lettersOf, looksAlike, newerFields, textOf } from "../faces.ts";
import type { Face, FacePair, LinkLevel } from "../types.ts";
import { blankFaces } from "./blank_faces.ts";
import { TILE_SETS } from "../tile_sets.ts";

type LinkProblem = Problem<LinkLevel>;

export function faceProblems(level: LinkLevel): LinkProblem[] {
  const { faces, pairs } = newerFields(level);
  if (faces.length > 0 && pairs.length > 0) {
    const fix = { label: message("link.keepPairs"), changes: { faces: [] } };
    return [{ severity: "error", path: "faces", message: message("link.facesAndPairs"), fix }];
  }
  return [
    ...faceless(level),
    ...blankFaces(level),
    ...unknownTiles(level),
    ...twiceOver(faces),
    ...chains(pairs),
    ...onBothSides(pairs),
  ];
}

function unknownTiles(level: LinkLevel): LinkProblem[] {
  const { tiles } = newerFields(level);
  if (!tiles || TILE_SETS.some((name) => name === tiles)) return [];
  return [warning("tiles", message("link.unknownTiles", { tiles, known: TILE_SETS.join(", ") }))];
}

function faceless(level: LinkLevel): LinkProblem[] {
  const known = lettersOf(level);
  const isFaceless = (mark: string): boolean => FACES.includes(mark) && !known.includes(mark);
  const cells = level.board.flatMap((text, row) =>
    [...text].flatMap((mark, column): Cell[] => isFaceless(mark) ? [[column, row]] : [])
  );
  if (cells.length === 0) return [];
  const letters = [...new Set(level.board.join(""))].filter(isFaceless).join(" ");
  const board = level.board.map((text) =>
    text.replace(/./g, (mark) => isFaceless(mark) ? DEALT_MARK : mark)
  );
  const fix = { label: message("link.dealThese"), changes: { board } };
  return [{
    severity: "error",
    path: "board",
    message: message("link.noFace", { letters }),
    cells,
    fix,
  }];
}

function twiceOver(faces: Face[]): LinkProblem[] {
  return faces.flatMap((face, index) => {
    const first = faces.findIndex((other) => looksAlike(face, other));
    const text = message("link.faceTwice", { face: textOf(face) });
    return first < index ? [warning("faces", text, [first, index])] : [];
  });
}

/** One warning a kind, in which some first side answers a second side that no pair gives it. */
function chains(pairs: FacePair[]): LinkProblem[] {
  const kinds = kindsOfPairs(pairs);
  return [...new Set(kinds)].flatMap((kind) => {
    const items = [...kinds.keys()].filter((index) => kinds[index] === kind);
    const members = items.map((index) => pairs[index]);
    const wrong = members.flatMap(([first]) => members.map(([, second]) => [first, second]))
      .find(([first, second]) =>
        !members.some(([a, b]) => looksAlike(a, first) && looksAlike(b, second))
      );
    if (!wrong) return [];
    const [first, second] = wrong.map(textOf);
    return [warning("pairs", message("link.chain", { first, second }), items)];
  });
}

/** A face on the first side of one kind and the second of another seems to match what it does not. */
function onBothSides(pairs: FacePair[]): LinkProblem[] {
  const kinds = kindsOfPairs(pairs);
  return pairs.flatMap(([first], index) => {
    const other = pairs.findIndex(([, second], at) =>
      kinds[at] !== kinds[index] && looksAlike(first, second)
    );
    const text = message("link.onBothSides", { face: textOf(first) });
    return other < 0 ? [] : [warning("pairs", text, [index, other])];
  });
}

function warning(path: string, text: Message, items?: number[]): LinkProblem {
  return { severity: "warning", path, message: text, items };
}
