/** Plays Blocks from short scripts. */
import * as fc from "fast-check";
import { BLANK_LEVEL } from "../../../game/blocks/blank.ts";
import { KINDS } from "../../../game/blocks/field/pieces.ts";
import rules from "../../../game/blocks/rules.ts";
import type { BlocksState } from "../../../game/blocks/state.ts";
import type { ActionName, BlocksAction, BlocksLevel } from "../../../game/blocks/types.ts";
import { advanceRun, playMove, type Run, startRun } from "../../../game/core/run.ts";

export type BlocksRun = Run<BlocksState, BlocksAction>;

export function blocksLevel(fields: Partial<BlocksLevel>): BlocksLevel {
  return { ...BLANK_LEVEL, ...fields };
}

/** Spells out a script's words: `left*3` is `left` three times. */
export function wordsOf(script: string): string[] {
  return script.split(/\s+/).filter(Boolean).flatMap((word) => {
    const [name, times = 1] = word.split("*");
    return Array.from({ length: Number(times) }, () => name);
  });
}

/** Plays moves. `@900` runs the clock on to that time, at which the moves after it are made. */
export function playOn(run: BlocksRun, script: string): BlocksRun {
  let t = run.state.time;
  for (const word of wordsOf(script)) {
    if (word.startsWith("@")) advanceRun(run, t = Number(word.slice(1)));
    else playMove(run, { t, do: word as ActionName });
  }
  return run;
}

export function playBlocks(fields: Partial<BlocksLevel>, script = "", seed = 1): BlocksRun {
  return playOn(startRun(rules, blocksLevel(fields), { seed }), script);
}

export function boardOf({ state }: BlocksRun): string[] {
  return rules.summary(state).board as string[];
}

export function anySupply(minLength: number, maxLength: number): fc.Arbitrary<string> {
  return fc.string({ unit: fc.constantFrom(...KINDS), minLength, maxLength });
}

/** Rows of rubble, which may float, be empty or be full. */
export function anyBoard(width: number, maxRows: number): fc.Arbitrary<string[]> {
  const row = fc.string({ unit: fc.constantFrom(..."#."), minLength: width, maxLength: width });
  return fc.array(row, { maxLength: maxRows, size: "max" });
}
