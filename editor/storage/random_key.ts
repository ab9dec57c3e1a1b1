/** A key that no other tab will make. `crypto.randomUUID` is missing on a LAN's plain HTTP. */
export function randomKey(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}
