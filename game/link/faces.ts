/** A level's own faces, and the grid that a level's rows stand for. */
import { fieldsSince } from "../core/versions.ts";
import { type Grid, gridOf } from "./board/grid.ts";
import { FACES, MAX_PAIRS } from "./board/marks.ts";
import { LIKE_WITH_LIKE, type Matching, matchingOf } from "./board/matching.ts";
import type { Face, FacePair, LinkLevel, NewerFields } from "./types.ts";

/** The fields that format 2 added, with their defaults. Read them only through this. */
export function newerFields(level: LinkLevel): Required<NewerFields> {
  const { tiles = "", faces = [], pairs = [], covers = [], hints = 0, shuffles = 0 } = fieldsSince(
    2,
    level,
    level,
  );
  return { tiles, faces, pairs, covers, hints, shuffles };
}

/** All of a level's `faces`, or both sides of all its `pairs`. */
export function ownFacesOf(level: LinkLevel): Face[] {
  const { faces, pairs } = newerFields(level);
  return pairs.length > 0 ? pairs.flat() : faces;
}

export function hasOwnFaces(level: LinkLevel): boolean {
  return ownFacesOf(level).length > 0;
}

export function textOf(face: Face): string {
  return typeof face === "string" ? face : face.text;
}

export function pictureOf(face: Face): string | undefined {
  return typeof face === "string" ? undefined : face.picture;
}

export function isBlank(face: Face): boolean {
  return !pictureOf(face) && !textOf(face).trim();
}

/** The author's own face for a letter of the board, if the level has one. */
export function ownFace(level: LinkLevel, letter: string): Face | undefined {
  const { faces, pairs } = newerFields(level);
  const index = FACES.indexOf(letter);
  return pairs.length > 0 ? pairs[index % MAX_PAIRS]?.[index < MAX_PAIRS ? 0 : 1] : faces[index];
}

/** The letters that have a face in a level. */
export function lettersOf(level: LinkLevel): string {
  const { faces, pairs } = newerFields(level);
  const firsts = FACES.slice(0, pairs.length);
  return firsts ? firsts + firsts.toLowerCase() : FACES.slice(0, faces.length || undefined);
}

/** How many faces, or pairs, the `?` cells are dealt from. */
export function dealtKinds(level: LinkLevel): number {
  const { faces, pairs } = newerFields(level);
  return pairs.length || Math.min(level.kinds, faces.length || Infinity);
}

/** Whether a player would see no difference. A picture's name is not on its tile. */
export function looksAlike(one: Face, other: Face): boolean {
  const shown = (face: Face): string => pictureOf(face) ?? textOf(face).normalize("NFC").trim();
  return shown(one) === shown(other);
}

/** For each pair, the index of the first of its kind: pairs that share a side are one kind. */
export function kindsOfPairs(pairs: readonly FacePair[]): number[] {
  let kinds = pairs.map((_, index) => index);
  pairs.forEach((pair, index) =>
    pairs.slice(0, index).forEach((earlier, before) => {
      if (!looksAlike(pair[0], earlier[0]) && !looksAlike(pair[1], earlier[1])) return;
      const joined = [kinds[index], kinds[before]];
      kinds = kinds.map((kind) => joined.includes(kind) ? Math.min(...joined) : kind);
    })
  );
  return kinds;
}

const matchings = new WeakMap<FacePair[], Matching>();

function matchingFor(pairs: FacePair[]): Matching {
  if (pairs.length === 0) return LIKE_WITH_LIKE;
  if (!matchings.has(pairs)) matchings.set(pairs, matchingOf(kindsOfPairs(pairs)));
  return matchings.get(pairs)!;
}

/** A level's board, or a deal of it, with the level's ice and its way of matching. */
export function levelGrid(level: LinkLevel, rows: readonly string[] = level.board): Grid {
  const { covers, pairs } = newerFields(level);
  return gridOf(rows, { covers, matching: matchingFor(pairs) });
}
