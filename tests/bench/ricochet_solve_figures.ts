import { readdirSync, readFileSync } from "node:fs";
import { finish } from "../../game/core/search.ts";
import { loadSolver } from "../../game/level/games.ts";
import { readLevel } from "../../game/level/read.ts";
import { provenShots } from "../../game/ricochet/search/shots.ts";
import { COMFORTABLE, spanOf, widthOf } from "../../game/ricochet/search/slack.ts";
import { FULL_TURN, type RicochetLevel, wrapAim } from "../../game/ricochet/things/things.ts";
import {
  oneRun,
  openingOf,
  type Shot,
  tryShots,
  winsFrom,
} from "../../game/ricochet/search/trial.ts";
import { ROOT } from "../support/servers/server.ts";
import { type Figure, percentile, processorTime } from "./figure.ts";

const AIMS = 3600;
/** The baseline plays one aim in this many, evenly spread, and its time is scaled up. */
const SAMPLED = 20;

function shippedLevels(): Promise<RicochetLevel[]> {
  const files = readdirSync(`${ROOT}levels`, { recursive: true, encoding: "utf8" })
    .filter((path) => /^ricochet-.*\.json$/.test(path) && !path.endsWith("pack.json")).sort();
  return Promise.all(files.map(async (path) => {
    const { level } = await readLevel(readFileSync(`${ROOT}levels/${path}`));
    return level as RicochetLevel;
  }));
}

/**
 * Processor time to play the aims in turn, each in a fresh world, for each shot of the stored proof.
 * It is given the shots before, and any timing, for nothing. Like the solver it drops a shot that
 * has failed, and stops at a win that is wide enough for a person.
 */
function baselineOf(level: RicochetLevel): number {
  const opening = finish(openingOf(level, oneRun()));
  const proven = finish(provenShots(opening, level.solution!, oneRun()));
  let total = 0;
  for (const [index, shot] of proven.entries()) {
    const rested = Math.max(0, proven.findLastIndex(({ after }, at) => at <= index && !after));
    const scene = rested === 0
      ? opening
      : finish(tryShots(opening, proven.slice(0, rested), oneRun()));
    const line = (aim: number): Shot[] => [...proven.slice(rested, index), { ...shot, aim }];
    const isEasyWin = (aim: number): boolean =>
      finish(winsFrom(scene, line(aim), oneRun())) &&
      widthOf(finish(spanOf(scene, line(aim), [index - rested, "aim"], oneRun()))) >= COMFORTABLE;
    // The samples could step over the proof's own win, so it ends the scan too.
    const last = isEasyWin(shot.aim) ? wrapAim(shot.aim) : FULL_TURN - 1;
    for (let aim = 0; aim <= last; aim += FULL_TURN / AIMS * SAMPLED) {
      let won = false;
      total += SAMPLED * processorTime(() => {
        won = finish(winsFrom({ ...scene, stirring: true }, line(aim), oneRun()));
      });
      if (won && isEasyWin(aim)) break;
    }
  }
  return total;
}

export default async function figures(): Promise<Figure[]> {
  const solver = await loadSolver("ricochet");
  const levels = await shippedLevels();
  const rows: { solved: number; baseline: number; atPar: boolean }[] = [];
  for (const level of levels) {
    const baseline = baselineOf(level);
    let atPar = false;
    const solved = processorTime(() => {
      const found = finish(solver.solve({ ...level, solution: undefined }, 1));
      atPar = found.verdict === "winnable" && found.proof.moves.length <= level.par;
    });
    rows.push({ solved, baseline, atPar });
    // The physics engine frees its memory only when the event loop turns.
    await new Promise((resolve) => setTimeout(resolve));
  }
  const seconds = (key: "solved" | "baseline"): number =>
    rows.reduce((sum, row) => sum + row[key], 0) / 1000;
  const ratio = seconds("baseline") / seconds("solved");
  const median = percentile(rows.map(({ solved, baseline }) => baseline / solved), 50);
  const atPar = rows.filter((row) => row.atPar).length;
  return [{
    what: `A Ricochet solve, ${levels.length} shipped levels`,
    measured: `${seconds("solved").toFixed(1)} s in all`,
    baseline: `${seconds("baseline").toFixed(0)} s, scaled from 1 aim in ${SAMPLED}`,
    result: `${ratio.toFixed(1)}× faster (median ${
      median.toFixed(1)
    }×); par on ${atPar} of ${levels.length}`,
    target: "10× faster; par on 90%",
    met: ratio >= 10 && atPar >= levels.length * 0.9,
  }];
}
