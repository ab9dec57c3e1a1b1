/** Whether opening a file grows in step with its size, from the usual size to ten times that. */
import type { Figure } from "./figure.ts";
import type { Cost } from "./files_probe.ts";

/** Ten times the input, and half as much again for noise. */
const TARGET = 15;

export default async function figures(): Promise<Figure[]> {
  // With a young generation this large nothing is collected during one opening, so the heap's
  // growth is all that it allocated: an upper bound on its peak.
  const flags = "--v8-flags=--expose-gc,--min-semi-space-size=256,--max-semi-space-size=256";
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--no-check", flags, import.meta.resolve("./files_probe.ts")],
    stderr: "inherit",
  }).output();
  const costs: Record<string, [Cost, Cost]> = JSON.parse(new TextDecoder().decode(stdout));
  return Object.entries(costs).map(([what, [usual, tenfold]]) => {
    const [time, memory] = [tenfold.ms / usual.ms, tenfold.bytes / usual.bytes];
    return {
      what: `opening ${what}`,
      measured: inWords(tenfold),
      baseline: `a tenth the size: ${inWords(usual)}`,
      result: `${time.toFixed(1)}× the time, ${memory.toFixed(1)}× the memory`,
      target: `at most ${TARGET}×`,
      met: time <= TARGET && memory <= TARGET,
    };
  });
}

function inWords({ ms, bytes }: Cost): string {
  return `${ms.toPrecision(3)} ms, ${Math.round(bytes / 1000).toLocaleString("en")} kB`;
}
