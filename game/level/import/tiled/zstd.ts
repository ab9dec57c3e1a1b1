/** Zstandard's own decoder, as WebAssembly. It never writes more than the size that it is given. */
import { ZSTDDecoder } from "zstddec";

/** Throws if the data is damaged, or unpacks to more than `maxBytes`. */
export async function unpackZstd(bytes: Uint8Array, maxBytes: number): Promise<Uint8Array> {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  // A size of 0 would have it believe the size that the data claims.
  const unpacked = decoder.decode(bytes, Math.max(1, maxBytes));
  if (unpacked.length === 0) throw new Error("The decoder refused the data.");
  return unpacked;
}
