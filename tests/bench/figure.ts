import process from "node:process";

/** One row of the benchmark's table. A `*_figures.ts` file default-exports a function giving some. */
export interface Figure {
  what: string;
  /** Both with their units, measured in the same run. */
  measured: string;
  baseline: string;
  /** The ratio or share that the target is about. */
  result: string;
  target: string;
  met: boolean;
}

/** Processor time a call of each function: the median of rounds that take turns, after a warm-up. */
export function timeInTurns(functions: (() => unknown)[], rounds = 7, roundMs = 100): number[] {
  const samples = functions.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    functions.forEach((work, index) => {
      let [spent, calls] = [0, 0];
      for (; spent < roundMs; calls++) spent += processorTime(work);
      if (round > 0) samples[index].push(spent / calls);
    });
  }
  return samples.map((times) => percentile(times, 50));
}

/** Milliseconds of processor time, which other programs on the machine do not add to. */
export function processorTime(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * percent / 100) - 1];
}
