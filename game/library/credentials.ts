/** What lets this browser change levels on a public server. */
import { type Signal, signal } from "@preact/signals";
import { message, Refusal } from "../core/message.ts";
import { isEmbedded } from "../ui/page/build_info.ts";
import { askToKeepStorage } from "../ui/page/storage.ts";
import { storedSignal } from "../ui/page/stored.ts";

/** The page that other sites may frame neither reads nor keeps any. */
function secretSignal<T>(name: string, initial: T): Signal<T> {
  return isEmbedded() ? signal(initial) : storedSignal(name, initial);
}

/** The edit keys of the levels that were published from here, by level id. */
export const editKeys: Signal<Record<string, string>> = secretSignal("editKeys", {});

/** Empty unless the server's admin has entered it. */
export const adminToken: Signal<string> = secretSignal("adminToken", "");

/** What can stand in an `Authorization` header. */
const SECRET = /^[ -~]+$/;

export function keepEditKey(id: string, key: string): void {
  keepEditKeys({ [id]: key });
}

function keepEditKeys(keys: Record<string, string>): void {
  askToKeepStorage();
  editKeys.value = { ...editKeys.value, ...keys };
}

export function editKeyOf(id: string): string | undefined {
  return Object.hasOwn(editKeys.value, id) ? editKeys.value[id] : undefined;
}

export function adminSecret(): string | undefined {
  return asSecret(adminToken.value);
}

/** Typed text as it is sent, or nothing if no header can carry it. */
export function asSecret(text: string): string | undefined {
  return SECRET.test(text.trim()) ? text.trim() : undefined;
}

/** The text of a file that carries the edit keys to another browser. */
export function exportEditKeys(): string {
  return JSON.stringify({ format: 1, editKeys: editKeys.value }, null, 2) + "\n";
}

/** Adds the keys of an exported file to those here, and tells how many it held. */
export function importEditKeys(text: string): number {
  const keys = parseKeys(text);
  if (!keys) throw new Refusal(message("server.notKeys"));
  keepEditKeys(keys);
  return Object.keys(keys).length;
}

/** Whether a file's text is what `exportEditKeys` writes. */
export function isKeysFile(text: string): boolean {
  return parseKeys(text) !== undefined;
}

function parseKeys(text: string): Record<string, string> | undefined {
  try {
    const { format, editKeys: keys } = JSON.parse(text.trim());
    const isKey = (key: unknown): boolean => typeof key === "string" && SECRET.test(key);
    const fits = format === 1 && keys.constructor === Object && Object.values(keys).every(isKey);
    return fits ? keys : undefined;
  } catch {
    return undefined;
  }
}
