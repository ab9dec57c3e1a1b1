/**
 * A numbered set of the positions that a search has met. They are kept whole, so that no clash of
 * hashes can make a verdict wrong.
 */

export interface Positions {
  /** Gives the position's number, or nothing if it was there already. */
  add(words: Int32Array): number | undefined;
  load(index: number, words: Int32Array): void;
}

const PER_CHUNK = 256;

/** Every position is `size` words long. */
export function createPositions(size: number): Positions {
  const chunks: Int32Array[] = [];
  const latestByHash = new Map<number, number>();
  /** For each position, the one before it with the same hash, or -1. */
  const earlier: number[] = [];

  function holds(index: number, words: Int32Array): boolean {
    const chunk = chunks[Math.floor(index / PER_CHUNK)];
    const start = index % PER_CHUNK * size;
    for (let word = 0; word < size; word++) if (chunk[start + word] !== words[word]) return false;
    return true;
  }

  return {
    add(words): number | undefined {
      const hash = hashOf(words);
      const latest = latestByHash.get(hash) ?? -1;
      for (let index = latest; index >= 0; index = earlier[index]) if (holds(index, words)) return;
      const index = earlier.push(latest) - 1;
      latestByHash.set(hash, index);
      if (index % PER_CHUNK === 0) chunks.push(new Int32Array(PER_CHUNK * size));
      chunks[chunks.length - 1].set(words, index % PER_CHUNK * size);
      return index;
    },
    load(index, words): void {
      const chunk = chunks[Math.floor(index / PER_CHUNK)];
      const start = index % PER_CHUNK * size;
      for (let word = 0; word < size; word++) words[word] = chunk[start + word];
    },
  };
}

function hashOf(words: Int32Array): number {
  let hash = 0;
  for (let word = 0; word < words.length; word++) {
    hash = Math.imul(hash ^ words[word], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  // Small enough for every engine to keep it unboxed.
  return hash >> 2;
}
