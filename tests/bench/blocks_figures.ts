/** Four-line perfect clears from ten pieces, against the solver of release 1. */
import assert from "node:assert/strict";
import { KINDS } from "../../game/blocks/field/pieces.ts";
import solver from "../../game/blocks/solver.ts";
import { randomBelow, seededRandom, shuffled } from "../../game/core/random.ts";
import { finish } from "../../game/core/search.ts";
import type { Verdict } from "../../game/core/solver.ts";
import { blocksLevel } from "../support/grids/blocks.ts";
import { type Figure, processorTime } from "./figure.ts";
import { importFromRelease } from "./release.ts";

const SUPPLIES = 52;
const TARGET = 15;

/** Most come from bags, and can be won. Every fourth is heavy in awkward pieces, and few can. */
function supplyOf(seed: number): string {
  const random = seededRandom(seed);
  const pieces = seed % 4 === 0
    ? Array.from({ length: 10 }, () => "SSZZOOIIJLT"[randomBelow(random, 11)])
    : [...shuffled(random, KINDS), ...shuffled(random, KINDS)].slice(seed % 3);
  return pieces.slice(0, 10).join("");
}

function measure({ solve }: typeof solver): { verdicts: Verdict[]; decided: number; ms: number } {
  const verdicts: Verdict[] = [];
  const ms = processorTime(() => {
    for (let seed = 0; seed < SUPPLIES; seed++) {
      verdicts.push(finish(solve(blocksLevel({ lines: 4, pieces: supplyOf(seed) }), 1)).verdict);
    }
  });
  return { verdicts, decided: verdicts.filter((verdict) => verdict !== "unknown").length, ms };
}

export default async function figures(): Promise<Figure[]> {
  const released = await importFromRelease<{ default: typeof solver }>("game/blocks/solver.ts");
  const [now, then] = [solver, released.default].map(measure);
  then.verdicts.forEach((verdict, seed) =>
    assert.ok(verdict === "unknown" || verdict === now.verdicts[seed], supplyOf(seed))
  );
  const impossible = now.verdicts.filter((verdict) => verdict === "unwinnable").length;
  const [measured, baseline] = [now, then].map(({ decided, ms }) =>
    `${decided} decided in ${(ms / 1000).toFixed(1)} s`
  );
  return [{
    what: `${SUPPLIES} Blocks perfect clears from ten pieces, ${impossible} of them impossible`,
    measured,
    baseline,
    result: `${(then.ms / now.ms).toFixed(0)}× faster`,
    target: `all decided, ${TARGET}× faster`,
    met: now.decided === SUPPLIES && then.ms / now.ms >= TARGET,
  }];
}
