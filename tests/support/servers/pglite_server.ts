/**
 * Serves an empty PGlite on the port that it is given, and prints a line once it does. PGlite has one
 * session, so connections take turns: each keeps it for a whole query, or a whole transaction.
 * (`pglite-socket` passes it on in the middle of a query, which mixes up their parameters.)
 */
import { Buffer } from "node:buffer";
import { PGlite } from "@electric-sql/pglite";

const db = await PGlite.create();
let latestTurn = Promise.resolve();

/** Waits for the session, and gives the function that lets it go. */
async function takeTurn(): Promise<() => void> {
  const [earlier, turn] = [latestTurn, Promise.withResolvers<void>()];
  latestTurn = turn.promise;
  await earlier;
  return turn.resolve;
}

/** The greeting, and then each run of messages that ends in Query or Sync, and so is answered. */
async function* requestsOf(connection: Deno.Conn): AsyncGenerator<Uint8Array> {
  let [bytes, end, typeBytes] = [Buffer.alloc(0), 0, 0];
  for await (const chunk of connection.readable) {
    bytes = Buffer.concat([bytes, chunk]);
    while (bytes.length >= end + typeBytes + 4) {
      const next = end + typeBytes + bytes.readInt32BE(end + typeBytes);
      if (next > bytes.length) break;
      const isLast = typeBytes === 0 || "QS".includes(String.fromCharCode(bytes[end]));
      [end, typeBytes] = [next, 1];
      if (!isLast) continue;
      yield new Uint8Array(bytes.subarray(0, end));
      [bytes, end] = [bytes.subarray(end), 0];
    }
  }
}

async function serve(connection: Deno.Conn): Promise<void> {
  const writer = connection.writable.getWriter();
  let release: (() => void) | undefined;
  try {
    for await (const request of requestsOf(connection)) {
      release ??= await takeTurn();
      const answer = (await db.execProtocolRaw(request)).slice();
      // An answer ends in "I" when no transaction is open.
      if (answer.at(-1) === "I".charCodeAt(0)) release = void release();
      await writer.write(answer);
    }
  } finally {
    if (release) await db.exec("ROLLBACK").finally(release);
  }
}

const listener = Deno.listen({ hostname: "127.0.0.1", port: Number(Deno.args[0]) });
console.log("ready");
for await (const connection of listener) {
  connection.setNoDelay(true);
  serve(connection).catch(() => {});
}
