/** How a small value lies in `localStorage`. */
const VERSION = 1;

export function readStored<T>(key: string, initial: T): T {
  try {
    const record = JSON.parse(localStorage.getItem(key) ?? "null");
    return record?.version === VERSION ? record.value as T : initial;
  } catch {
    return initial;
  }
}

/** Returns whether the browser has kept it. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    return false;
  }
}
