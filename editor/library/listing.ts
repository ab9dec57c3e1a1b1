/** Lists that load again whenever the editor has changed what they show. */
import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { toastError } from "../../game/ui/controls/notices.tsx";
import { type Loaded, useAsync } from "../../game/ui/page/use_async.ts";

const changes = signal(0);

export function refreshLists(): void {
  changes.value++;
}

/** Makes a change to stored levels, tells of a failure, and refreshes the lists either way. */
export function changeStored(change: () => Promise<unknown>): Promise<void> {
  return change().catch(toastError).then(refreshLists);
}

/** Like `useAsync`, but the last list stays while the next one loads, and so does the focus. */
export function useListing<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const loaded = useAsync(load, [changes.value, ...inputs]);
  const last = useRef(loaded);
  if (loaded.value || loaded.failure) last.current = loaded;
  return last.current;
}
