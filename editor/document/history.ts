import { computed, type ReadonlySignal, signal } from "@preact/signals";

export const HISTORY_DEPTH = 500;

/** The values that something has had. They are never changed in place, so they share their parts. */
export interface History<T> {
  present: ReadonlySignal<T>;
  canUndo: ReadonlySignal<boolean>;
  canRedo: ReadonlySignal<boolean>;
  /** Values recorded in a row with the same `gesture` are one step. */
  record(value: T, gesture?: object): void;
  undo(): void;
  redo(): void;
}

export function createHistory<T>(first: T): History<T> {
  const line = signal<{ values: T[]; at: number; gesture?: object }>({ values: [first], at: 0 });

  function step(by: number): void {
    const { values, at } = line.peek();
    if (at + by >= 0 && at + by < values.length) line.value = { values, at: at + by };
  }

  return {
    present: computed(() => line.value.values[line.value.at]),
    canUndo: computed(() => line.value.at > 0),
    canRedo: computed(() => line.value.at < line.value.values.length - 1),
    record(value, gesture) {
      const before = line.peek();
      const merges = gesture !== undefined && gesture === before.gesture;
      const kept = before.values.slice(0, merges ? before.at : before.at + 1).slice(-HISTORY_DEPTH);
      line.value = { values: [...kept, value], at: kept.length, gesture };
    },
    undo: () => step(-1),
    redo: () => step(1),
  };
}
