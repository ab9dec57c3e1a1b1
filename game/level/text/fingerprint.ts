/**
 * A short name for a text: its FNV-1a hash and its length. Browsers file things under it, so it
 * must not change. `crypto.subtle` is no option, since plain-HTTP addresses lack it.
 */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36) + text.length.toString(36);
}
