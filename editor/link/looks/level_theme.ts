import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { fieldsSince } from "../../../game/core/versions.ts";
import type { LinkLevel } from "../../../game/link/types.ts";
import { type LinkTheme, loadTileArt } from "../../../game/link/view/drawing/tiles.ts";
import { toastError } from "../../../game/ui/controls/notices.tsx";

/** Keeps a theme in step with a level's place, tile set and faces. The last stays until the next has loaded. */
export function followLooks(
  level: ReadonlySignal<LinkLevel>,
  first: LinkTheme,
): { theme: ReadonlySignal<LinkTheme>; stop(): void } {
  const theme = signal(first);
  // Each is computed apart, so that an edit of any other field loads nothing.
  const fields = (["theme", "tiles", "faces", "pairs"] as const)
    .map((field) => computed(() => fieldsSince(2, level.value, level.value)[field]));
  const stop = effect(() => {
    for (const field of fields) field.value;
    let isWanted = true;
    loadTileArt(level.peek()).then(
      (art) => isWanted && (theme.value = { ...first, art }),
      (error) => isWanted && toastError(error),
    );
    return () => void (isWanted = false);
  });
  return { theme, stop };
}
