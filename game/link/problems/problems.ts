/** What is wrong with a level that can be told without a search, and the obvious fixes. */
import { formatClock } from "../../core/clock.ts";
import { type Fix, hasErrors, type Problem } from "../../core/level.ts";
import { type Message, message } from "../../core/message.ts";
import { timeLimitFix } from "../../core/time_limit.ts";
import {
  cellOf,
  copyGrid,
  DEALT,
  EMPTY,
  type Grid,
  isTile,
  markOf,
  rowsOf,
  type Spot,
  tileSpots,
  WALL,
} from "../board/grid.ts";
import { faceNameIn } from "../names.ts";
import { clockFor, EASY_MATCH, QUICKEST_MATCH } from "../pace.ts";
import { outOfReach, pairsUp, roomsOf } from "../board/rooms.ts";
import { settle, slopeOf } from "../board/settle.ts";
import { supplyOf } from "../deal/supply.ts";
import type { LinkLevel } from "../types.ts";
import { uncovered } from "../board/covers.ts";
import { partnerOf } from "../board/matching.ts";
import { dealtKinds, levelGrid } from "../faces.ts";
import { faceProblems } from "./faces.ts";
import { fitProblems } from "./fit.ts";
import { iceProblems } from "./ice.ts";

type LinkProblem = Problem<LinkLevel>;

const SHORTEST_MOVE_LIMIT = 3;
const EASY_MOVE_LIMIT = 15;

export function problems(level: LinkLevel): LinkProblem[] {
  const covered = levelGrid(level);
  const grid = uncovered(covered);
  const tiles = tileSpots(grid);
  if (tiles.length === 0) {
    return [{ severity: "error", path: "board", message: message("link.noTiles") }];
  }
  const ofFaces = faceProblems(level);
  // Until every letter has its face, there is no telling which lack a partner.
  if (hasErrors(ofFaces)) return ofFaces;
  const rooms = roomsOf(grid);
  return [
    ...unpaired(level, grid, tiles, rooms),
    ...ofFaces,
    ...fitProblems(level),
    ...iceProblems(level, covered),
    ...walledIn(level, grid, rooms),
    ...tuckedAway(level, grid, rooms),
    ...collapsing(level, covered),
    ...shortClocks(level, tiles.length / 2),
  ];
}

function unpaired(level: LinkLevel, grid: Grid, tiles: Spot[], rooms: Spot[][]): LinkProblem[] {
  const spotsOf = (value: number): Spot[] => tiles.filter((spot) => grid.cells[spot] === value);
  const dealt = spotsOf(DEALT);
  const single = supplyOf(grid, dealtKinds(level)).partners.map((face) =>
    partnerOf(grid.matching, face)
  );
  const lastOf = (face: number): Spot => spotsOf(face).at(-1)!;
  const found: LinkProblem[] = [];
  if (tiles.length % 2 === 1) {
    const lonely = single.length > dealt.length;
    const spare = lonely ? single.map(lastOf) : dealt;
    const oddRoom = new Set(rooms.findLast((room) => tilesIn(grid, room).length % 2 === 1));
    const inOddRoom = spare.filter((spot) => oddRoom.has(spot));
    const spot = nearestCentre(grid, inOddRoom.length > 0 ? inOddRoom : spare);
    const text = message("link.oddCount", { count: tiles.length });
    const fix = repaint(level, grid, [spot], EMPTY, message("link.removeTile", { count: 1 }));
    found.push(onBoard("error", grid, text, [spot], fix));
  }
  // One face without a partner is already reported above, as the odd tile.
  if (single.length - dealt.length > tiles.length % 2) {
    for (const face of new Set(single)) {
      const params = { face: faceNameIn(level, markOf(face)), letter: markOf(face) };
      const fix = repaint(level, grid, [lastOf(face)], DEALT, message("link.dealInstead"));
      found.push(onBoard("error", grid, message("link.noPartner", params), spotsOf(face), fix));
    }
  }
  return found;
}

function walledIn(level: LinkLevel, grid: Grid, [outside, ...closed]: Spot[][]): LinkProblem[] {
  const rooms = closed.filter((room) => !pairsUp(grid, room));
  if (rooms.length === 0) return [];
  const tiles = rooms.flatMap((room) => tilesIn(grid, room));
  const open = new Set(outside);
  const doors = rooms.flatMap((room) => doorOf(grid, room, open));
  const fix = repaint(level, grid, doors, EMPTY, message("link.openWall", { count: doors.length }));
  return [onBoard("warning", grid, message("link.walledIn", { count: tiles.length }), tiles, fix)];
}

/** The fewest walls in a straight line that part a room from the outside. */
function doorOf({ cells, stride }: Grid, room: Spot[], outside: Set<Spot>): Spot[] {
  const ways = room.flatMap((spot) =>
    [-stride, -1, 1, stride].filter((step) => cells[spot + step] === WALL).map((step) => {
      const walls: Spot[] = [];
      for (let at = spot; !outside.has(at); at += step) if (cells[at] === WALL) walls.push(at);
      return walls;
    })
  );
  return ways.reduce((best, walls) => walls.length < best.length ? walls : best);
}

function tuckedAway(level: LinkLevel, grid: Grid, rooms: Spot[][]): LinkProblem[] {
  if (level.gravity !== "none") return [];
  // A tile alone in its room is reported as walled in.
  const shared = new Set(rooms.filter((room) => tilesIn(grid, room).length > 1).flat());
  const tiles = outOfReach(grid).filter((spot) => shared.has(spot));
  const count = tiles.length;
  if (count === 0) return [];
  const fix = repaint(level, grid, tiles, EMPTY, message("link.removeTile", { count }));
  return [onBoard("warning", grid, message("link.outOfReach", { count }), tiles, fix)];
}

function collapsing(level: LinkLevel, grid: Grid): LinkProblem[] {
  const slope = slopeOf(grid, level.gravity);
  const settled = copyGrid(grid);
  const moving = new Set<Spot>();
  // Two pulls can take several matches to come to rest.
  for (let moved = true; moved;) {
    moved = false;
    settle(settled, slope, (from) => {
      moved = true;
      if (isTile(grid.cells[from])) moving.add(from);
    });
  }
  if (moving.size === 0) return [];
  const fix = { label: message("link.settleNow"), changes: { board: rowsOf(settled) } };
  const text = message("link.collapses", { count: moving.size });
  return [onBoard("warning", grid, text, [...moving], fix)];
}

function shortClocks(level: LinkLevel, matches: number): LinkProblem[] {
  const found: LinkProblem[] = [];
  const allowed = level.timeLimit + level.timeBonus * (matches - 1);
  if (level.timeLimit > 0 && Math.min(allowed / matches, level.timeLimit / 2) < QUICKEST_MATCH) {
    const timeLimit = clockFor(level, EASY_MATCH);
    const params = { time: formatClock(level.timeLimit), count: Math.ceil(matches) };
    found.push({
      severity: "warning",
      path: "timeLimit",
      message: message("link.clockTooShort", params),
      fix: timeLimitFix(timeLimit),
    });
  }
  if (level.moveLimit > 0 && level.moveLimit < SHORTEST_MOVE_LIMIT) {
    const label = message("link.setMoveLimit", { seconds: EASY_MOVE_LIMIT });
    found.push({
      severity: "warning",
      path: "moveLimit",
      message: message("link.moveLimitTooShort", { seconds: level.moveLimit }),
      fix: { label, changes: { moveLimit: EASY_MOVE_LIMIT } },
    });
  }
  return found;
}

function onBoard(
  severity: LinkProblem["severity"],
  grid: Grid,
  text: Message,
  spots: Spot[],
  fix: Fix<LinkLevel>,
): LinkProblem {
  const cells = spots.map((spot) => cellOf(grid, spot));
  return { severity, path: "board", message: text, cells, fix };
}

function repaint(
  level: LinkLevel,
  grid: Grid,
  spots: Spot[],
  value: number,
  label: Message,
): Fix<LinkLevel> {
  const marks = level.board.map((row) => [...row]);
  for (const [column, row] of spots.map((spot) => cellOf(grid, spot))) {
    marks[row][column] = markOf(value);
  }
  return { label, changes: { board: marks.map((row) => row.join("")) } };
}

function tilesIn({ cells }: Grid, room: Spot[]): Spot[] {
  return room.filter((spot) => isTile(cells[spot]));
}

/** Of a mirrored shape with an odd count, this picks a tile on the axis, so that it stays mirrored. */
function nearestCentre(grid: Grid, spots: Spot[]): Spot {
  function distance(spot: Spot): number {
    const [column, row] = cellOf(grid, spot);
    return Math.abs(2 * column + 1 - grid.width) * grid.height +
      Math.abs(2 * row + 1 - grid.height);
  }
  return spots.reduce((best, spot) => distance(spot) < distance(best) ? spot : best);
}
