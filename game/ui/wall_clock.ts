/** Where a session gets real time from. A test hands it one that the test moves on itself. */
export interface Clock {
  /** Milliseconds since any fixed moment. */
  now(): number;
  /** Calls `tick` about every `ms` milliseconds. Returns the way to stop. */
  every(ms: number, tick: () => void): () => void;
}

export const WALL_CLOCK: Clock = {
  now: () => performance.now(),
  every(ms, tick) {
    const timer = setInterval(tick, ms);
    return () => clearInterval(timer);
  },
};
