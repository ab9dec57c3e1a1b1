/** Lists that load again whenever the editor has changed what they show. */
import { signal } from "@preact/signals";
import { type Message, message } from "../../game/core/message.ts";
import { toast, toastError } from "../../game/ui/controls/notices.tsx";
import { type Loaded, useAsync, useLatest } from "../../game/ui/page/use_async.ts";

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
  return useLatest(loaded.value || loaded.failure ? loaded : undefined) ?? {};
}

/** Tells of something that went to the trash, with the button that brings it back. */
export function offerRestore(text: Message, restore: () => Promise<unknown>): void {
  toast(text, { action: { label: message("library.restore"), run: () => changeStored(restore) } });
}
