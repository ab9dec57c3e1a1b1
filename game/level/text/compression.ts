import { readUpTo } from "./size.ts";

/** Deflate packs at best 1,032 to 1, so no slice of this size inflates past about a megabyte. */
export const SLICE_BYTES = 1024;

export async function deflate(text: string): Promise<Uint8Array> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Gives nothing if the result would pass `maxBytes`. Throws if the data is damaged. */
export function inflate(
  bytes: Uint8Array<ArrayBuffer>,
  format: CompressionFormat,
  maxBytes: number,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller): void {
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(offset, offset += SLICE_BYTES));
    },
  });
  return readUpTo(slices.pipeThrough(new DecompressionStream(format)), maxBytes);
}
