/**
 * `deno task fuzz [CASES] [FIRST_SEED]`: damaged files, links and replays, through the reader and
 * the rules. A single case prints its input. The cases run in a worker, so that a hang is caught.
 */
import { inputFor, type Result } from "./fuzz.ts";

const HANG_MS = 60_000;

const [cases = 100_000, first = 1] = Deno.args.map(Number);
if (!(cases >= 1 && first >= 0)) {
  console.error("Usage: deno task fuzz [CASES] [FIRST_SEED]");
  Deno.exit(2);
}
if (cases === 1) console.log(new TextDecoder().decode(inputFor(first)));

const worker = new Worker(import.meta.resolve("./worker.ts"), { type: "module" });
const counts = { refused: 0, opened: 0, played: 0, faults: 0 };
const slowest = { seed: first, ms: 0 };

for (let seed = first; seed < first + cases; seed++) {
  const start = performance.now();
  const { result, fault } = await attempt(seed);
  const ms = Math.round(performance.now() - start);
  if (ms > slowest.ms) Object.assign(slowest, { seed, ms });
  counts[result ?? "faults"]++;
  if (fault) console.error(`Seed ${seed}: ${fault}`);
}
console.log(counts, `Slowest: seed ${slowest.seed}, ${slowest.ms} ms.`);
Deno.exit(counts.faults > 0 ? 1 : 0);

function attempt(seed: number): Promise<{ result?: Result; fault?: string }> {
  const watchdog = setTimeout(() => {
    console.error(`Seed ${seed} hangs.`);
    Deno.exit(1);
  }, HANG_MS);
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      resolve(data);
    };
    worker.postMessage(seed);
  });
}
