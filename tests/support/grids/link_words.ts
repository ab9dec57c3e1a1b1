import * as fc from "fast-check";
import { MAX_FACE_TEXT } from "../../../game/link/board/marks.ts";

const PARTS = [
  "a",
  "ill",
  "WWW",
  "mañana",
  " ",
  " ",
  "-",
  "12+3",
  "猫",
  "图书馆",
  "，",
  "سلام",
  "🍎",
];

const text = fc.array(fc.constantFrom(...PARTS), { minLength: 1, maxLength: 14 })
  .map((parts) => [...parts.join("")].slice(0, MAX_FACE_TEXT).join(""));

/** Texts of every length, in several scripts. */
export const anyFaces: fc.Arbitrary<string[]> = fc.array(text, { minLength: 1, maxLength: 4 });
