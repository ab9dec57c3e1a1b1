import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Level } from "../../game/core/level.ts";
import { fieldsSince } from "../../game/core/versions.ts";
import { toastError } from "../../game/ui/controls/notices.tsx";
import type { Theme } from "../../game/ui/view.ts";

/**
 * Keeps a theme in step with the `fields` of a level that its art is loaded from. The last art stays
 * until the next has loaded.
 */
export function followArt<L extends Level, Art>(
  level: ReadonlySignal<L>,
  first: Theme<Art>,
  fields: (keyof L)[],
  load: (level: L) => Promise<Art>,
): { theme: ReadonlySignal<Theme<Art>>; stop(): void } {
  const theme = signal(first);
  // Each is computed apart, so that an edit of any other field loads nothing.
  const values = fields.map((field) =>
    computed(() => fieldsSince(2, level.value, level.value)[field])
  );
  const stop = effect(() => {
    for (const value of values) value.value;
    let isWanted = true;
    load(level.peek()).then(
      (art) => isWanted && (theme.value = { ...first, art }),
      (error) => isWanted && toastError(error),
    );
    return () => void (isWanted = false);
  });
  return { theme, stop };
}
