/** Whether the author's edit keys are safe, and whether the admin token still holds. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Message, message } from "../game/core/message.ts";
import {
  adminToken,
  editKeys,
  exportEditKeys,
  importEditKeys,
} from "../game/library/credentials.ts";
import { storedSignal } from "../game/ui/page/stored.ts";
import { download } from "../game/ui/page/user_files.ts";
import { reasonOf } from "../game/ui/words/language.ts";
import { services } from "./services.ts";

export interface TokenAnswer {
  text: Message;
  kind?: "error";
}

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

/** Takes in the text of a file of keys. That file is their copy, so they need no reminder. */
export function importKeys(text: string): Message {
  const before = editKeys.peek();
  const count = importEditKeys(text);
  settleKeys(Object.keys(editKeys.peek()).filter((id) => !Object.hasOwn(before, id)));
  return message("editor.keysImported", { count });
}

/** Keeps a token if the server takes it. An empty text forgets the stored one. */
export async function enterToken(typed: string): Promise<TokenAnswer> {
  const token = typed.trim();
  try {
    if (token && !await services().library.checkAdminToken(token)) {
      return { text: message("editor.tokenRefused"), kind: "error" };
    }
  } catch (error) {
    return { text: reasonOf(error), kind: "error" };
  }
  refusedToken.value = undefined;
  adminToken.value = token;
  return { text: message(token ? "editor.tokenAccepted" : "editor.tokenForgotten") };
}

/** Asks the server about the stored token. Without an answer, the token is taken to be good. */
export async function checkStoredToken(): Promise<void> {
  const token = adminToken.peek();
  if (!token.trim()) return;
  const holds = await services().library.checkAdminToken(token).catch(() => true);
  refusedToken.value = holds ? undefined : token;
}
