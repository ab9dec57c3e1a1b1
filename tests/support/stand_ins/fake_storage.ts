/** Web Storage in memory. As in a browser, its own keys are the stored ones. */
export class FakeStorage {
  #full = false;
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    if (this.#full) throw new DOMException("Full", "QuotaExceededError");
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
  fill() {
    this.#full = true;
  }
}

/** Makes a new, or the given, storage the process's `localStorage` or `sessionStorage`. */
export function useStorage(name: string, value = new FakeStorage()): FakeStorage {
  Object.defineProperty(globalThis, name, { value, configurable: true });
  return value;
}
