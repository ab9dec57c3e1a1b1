/** Zstandard data whose unpacked size is known beforehand. */
import { Decompress } from "fzstd";

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const RUN_BLOCK = 1;

/** Throws if the data is damaged, or unpacks to more than `maxBytes`. */
export function unpackZstd(bytes: Uint8Array, maxBytes: number): Uint8Array {
  const unpacked = new Uint8Array(maxBytes);
  let length = 0;
  const stream = new Decompress((block) => {
    unpacked.set(block, length);
    length += block.length;
  });
  stream.push(reframed(bytes, maxBytes), true);
  return unpacked.subarray(0, length);
}

/**
 * The first frame's blocks under a new header. The decoder allocates whatever window a header asks
 * for, up to 2 GB, and moves all of it after each block, so both are held to what `maxBytes` needs.
 */
function reframed(bytes: Uint8Array, maxBytes: number): Uint8Array {
  if (!MAGIC.every((byte, index) => bytes[index] === byte)) throw new Error("Not Zstandard");
  const flags = bytes[4];
  const isOneSegment = (flags >> 5) & 1;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : isOneSegment;
  const start = 6 - isOneSegment + [0, 1, 2, 4][flags & 3] + sizeBytes;
  let end = start;
  for (let blocks = 0, isLast = false; !isLast; blocks++) {
    if (blocks > 16 + Math.min(maxBytes / 1024, 256)) throw new Error("Too many blocks");
    const header = bytes[end] | (bytes[end + 1] << 8) | (bytes[end + 2] << 16);
    end += 3 + (((header >> 1) & 3) === RUN_BLOCK ? 1 : header >> 3);
    if (end > bytes.length) throw new Error("Cut off");
    isLast = (header & 1) === 1;
  }
  const windowLog = Math.max(10, 32 - Math.clz32(maxBytes));
  const frame = new Uint8Array(6 + end - start);
  frame.set([...MAGIC, 0, (windowLog - 10) << 3]);
  frame.set(bytes.subarray(start, end), 6);
  return frame;
}
