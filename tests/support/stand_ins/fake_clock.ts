/** A session's `Clock`, which moves only when it is told to. */
export function fakeClock() {
  let time = 5000;
  const ticks = new Set<() => void>();
  return {
    now: () => time,
    every(_ms: number, tick: () => void) {
      ticks.add(tick);
      return () => void ticks.delete(tick);
    },
    /** Lets time pass, with a tick every 100 ms and one at the end. */
    wait(ms: number) {
      for (let left = ms; left > 0; left -= 100) {
        time += Math.min(100, left);
        for (const tick of ticks) tick();
      }
    },
    /** Lets time pass with no tick, as on a computer that is asleep. */
    jump: (ms: number) => void (time += ms),
  };
}
