/** Measures how hard a level is by playing it at random. */
import { clamp } from "../../core/clamp.ts";
import { message } from "../../core/message.ts";
import { type Random, randomBelow, seededRandom } from "../../core/random.ts";
import { FIRST_DEALER, type Proof } from "../../core/moves.ts";
import type { Search } from "../../core/search.ts";
import type { Study } from "../../core/solver.ts";
import { suggestTimeLimit } from "../../core/time_limit.ts";
import { dealLevel } from "../deal/dealer.ts";
import { copyGrid, type Grid, type Pair } from "../board/grid.ts";
import { countTiles, isDealt } from "../board/marks.ts";
import { clockFor } from "../pace.ts";
import { fitsMasks, listPairs } from "../board/pairs.ts";
import { playOut } from "./playout.ts";
import { removePair, type Slope, slopeOf } from "../board/settle.ts";
import type { LinkLevel, LinkSetup } from "../types.ts";
import { levelGrid, newerFields, ownFacesOf, pictureOf, textOf } from "../faces.ts";

const MOST_GAMES = 200;
const FEWEST_GAMES = 4;
const GAMES_PER_DEAL = 5;
/** Games get fewer on large boards: a game costs about its tiles squared. */
const WORK = 8_000_000;
/** On how many positions of a game the open pairs are counted, where that is slow. */
const SAMPLES = 16;

/** A guess at a person: seconds to pick a pair, and to look at one tile while searching. */
const PICK_SECONDS = 2;
const LOOK_SECONDS = 0.3;
/** What that person needs beside: to read a character, and to recall the other side of a pair. */
const READ_SECONDS = 0.05;
const RECALL_SECONDS = 3;
/** A Chinese character takes about as long as this many letters. */
const LETTERS_A_HANZI = 3;
/** A suggested time limit is this many times what that person needs. */
const MARGIN = 1.4;

interface Totals {
  games: number;
  stuck: number;
  positions: number;
  openPairs: number;
  /** How many tiles there are to look through for each open pair, summed over the positions. */
  haystack: number;
}

export function* study(level: LinkLevel, proof?: Proof): Search<Study<LinkLevel>> {
  const tiles = countTiles(level.board);
  const games = clamp(Math.floor(WORK / tiles / tiles), FEWEST_GAMES, MOST_GAMES);
  const random = seededRandom(0);
  const totals: Totals = { games, stuck: 0, positions: 0, openPairs: 0, haystack: 0 };
  const slope = slopeOf(levelGrid(level), level.gravity);
  let dealable = isDealt(level.board);
  const proven = (proof as LinkSetup | undefined)?.deal;
  let deal = dealable ? proven && levelGrid(level, proven) : levelGrid(level);
  for (let played = 0; played < games; played++) {
    if (dealable && played % GAMES_PER_DEAL === 0) {
      // Always the same dealer, so that difficulties can be compared from one release to the next.
      const dealing = yield* dealLevel(level, played, FIRST_DEALER);
      if (typeof dealing === "string") dealable = false;
      else deal = dealing.deal;
    }
    if (!deal) return { facts: [], suggestions: [] };
    playAtRandom(copyGrid(deal), tiles, slope, random, totals);
    yield played / games;
  }
  return totals.positions > 0 ? report(level, tiles, totals) : { facts: [], suggestions: [] };
}

function playAtRandom(
  grid: Grid,
  tiles: number,
  slope: Slope,
  random: Random,
  totals: Totals,
): void {
  const script = fitsMasks(grid) ? undefined : playOut(grid, slope, random).line;
  const every = script ? Math.ceil(tiles / 2 / SAMPLES) : 1;
  for (let made = 0; made < tiles / 2; made++) {
    const open = made % every === 0 ? listPairs(grid) : [];
    const pair: Pair | undefined = script ? script[made] : open[randomBelow(random, open.length)];
    if (!pair) {
      totals.stuck++;
      return;
    }
    if (open.length > 0) {
      totals.positions++;
      totals.openPairs += open.length;
      totals.haystack += (tiles - 2 * made) / open.length;
    }
    removePair(grid, slope, pair);
  }
}

function report(level: LinkLevel, tiles: number, totals: Totals): Study<LinkLevel> {
  const { games, stuck, positions, openPairs, haystack } = totals;
  const searching = (LOOK_SECONDS + readingSeconds(level)) * haystack / positions;
  const picking = PICK_SECONDS + (newerFields(level).pairs.length > 0 ? RECALL_SECONDS : 0);
  const needed = clockFor(level, picking + searching);
  const timeLimit = clockFor(level, (picking + searching) * MARGIN);
  const haste = Math.max(
    level.timeLimit ? needed / level.timeLimit : 0,
    level.moveLimit ? (picking + 3 * searching) / level.moveLimit : 0,
  );
  const difficulty = 0.4 * stuck / games + 0.3 * saturate(searching / 1.5) +
    0.15 * saturate(tiles / 100) + 0.15 * Math.min(1, haste);
  return {
    difficulty,
    facts: [
      message("link.studyStuck", { percent: Math.round(100 * stuck / games), games }),
      message("link.studyOpen", { count: Math.round(openPairs / positions) }),
    ],
    suggestions: suggestTimeLimit(level, timeLimit),
  };
}

/** For one tile, on average. A picture is seen at a glance, as a built-in face is. */
function readingSeconds(level: LinkLevel): number {
  const faces = ownFacesOf(level);
  const text = faces.filter((face) => !pictureOf(face)).map(textOf).join("");
  const letters = text.replace(/\p{sc=Han}/gu, "x".repeat(LETTERS_A_HANZI)).match(/[\p{L}\p{N}]/gu);
  return letters ? READ_SECONDS * letters.length / faces.length : 0;
}

/** From 0 toward 1, with a half at 1. */
function saturate(value: number): number {
  return value / (1 + value);
}
