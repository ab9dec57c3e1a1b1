/** Whether the author's edit keys are safe, and whether the admin token still holds. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { adminToken, editKeys, exportEditKeys } from "../game/library/credentials.ts";
import { storedSignal } from "../game/ui/page/stored.ts";
import { download } from "../game/ui/page/user_files.ts";
import { services } from "./services.ts";

/** The levels whose keys are in a file, or that the author chose not to be reminded of. */
const settled = storedSignal<string[]>("settledKeys", []);
const refusedToken = signal<string>();

/** Whether this browser may hold the only copy of some key. */
export const hasUncopiedKeys: ReadonlySignal<boolean> = computed(() =>
  Object.keys(editKeys.value).some((id) => !settled.value.includes(id))
);

export const isTokenStale: ReadonlySignal<boolean> = computed(() =>
  adminToken.value === refusedToken.value
);

/** Stops the reminder for these levels' keys, by default for all that are here. */
export function settleKeys(ids = Object.keys(editKeys.peek())): void {
  settled.value = [...new Set([...settled.peek(), ...ids])];
}

export function downloadKeys(): void {
  download("linkshot keys", "json", exportEditKeys());
  settleKeys();
}

/** Asks the server about the stored token. One that does not answer says nothing about it. */
export async function checkStoredToken(): Promise<void> {
  const token = adminToken.peek();
  if (!token.trim()) return;
  const holds = await services().library.checkAdminToken(token).catch(() => true);
  refusedToken.value = holds ? undefined : token;
}
