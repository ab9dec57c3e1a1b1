/** Carries notices between servers by PostgreSQL's LISTEN and NOTIFY. */
import { setTimeout as pause } from "node:timers/promises";
import pg from "pg";
import { randomHex } from "../../../game/library/library.ts";
import { localNotices, type Notice, type Notices } from "../notices.ts";
import { run } from "../sql/sql.ts";
import type { Connection } from "./connection.ts";

const CHANNEL = "linkshot";
/** Notices wait this long for others, so that a thousand a second make only a few statements. */
const GATHER_MS = 50;
/** PostgreSQL takes up to 8,000 bytes, and a notice is under 1,000. */
const PAYLOAD_BYTES = 6900;
const RETRY_MS = 500;
/** A listener hears nothing of a cut line, so it asks now and then. */
const CHECK_MS = 10_000;

interface Payload {
  sender: string;
  notices: Notice[];
}

export function sharedNotices(connection: Connection): Notices & AsyncDisposable {
  const local = localNotices();
  const sender = randomHex(8);
  const waiting: Notice[] = [];
  let sending: Promise<void> | undefined;
  let listener: pg.Client | undefined;
  let isOver = false;

  function sendToOthers(notice: Notice): void {
    waiting.push(notice);
    sending ??= sendAll().finally(() => sending = undefined);
  }

  async function sendAll(): Promise<void> {
    for (let wait = GATHER_MS; waiting.length > 0;) {
      await pause(wait);
      try {
        const payloads = payloadsOf(sender, waiting.splice(0));
        const calls = payloads.map(() => `pg_notify('${CHANNEL}', ?)`);
        await connection.read(run(`SELECT ${calls}`, ...payloads));
        wait = GATHER_MS;
      } catch {
        if (isOver) return;
        // Whatever was lost, the others catch up by reading afresh.
        waiting.splice(0, Infinity, { event: "missed" });
        wait = RETRY_MS;
      }
    }
  }

  async function listenUntilCut(): Promise<void> {
    const client = listener = new pg.Client({ ...connection.settings, query_timeout: CHECK_MS });
    const { promise: cut, resolve: onCut } = Promise.withResolvers<unknown>();
    client.on("error", onCut).on("end", () => onCut(undefined)).on(
      "notification",
      ({ payload }) => {
        const heard: Payload = JSON.parse(payload!);
        if (heard.sender !== sender) heard.notices.forEach(local.send);
      },
    );
    const check = setInterval(() => client.query("SELECT 1").catch(onCut), CHECK_MS);
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      local.send({ event: "missed" });
      await cut;
    } finally {
      clearInterval(check);
      void client.end();
    }
  }

  void (async () => {
    while (!isOver) {
      // The connection's own requests report that the database is away.
      await listenUntilCut().catch(() => {});
      await pause(RETRY_MS);
    }
  })();

  return {
    listen: local.listen,
    send(notice) {
      local.send(notice);
      sendToOthers(notice);
    },
    async [Symbol.asyncDispose]() {
      isOver = true;
      await sending;
      await listener?.end();
    },
  };
}

function payloadsOf(sender: string, notices: Notice[]): string[] {
  const batches: Notice[][] = [];
  let bytes = Infinity;
  for (const notice of notices) {
    if (bytes > PAYLOAD_BYTES) {
      batches.push([]);
      bytes = 0;
    }
    bytes += new TextEncoder().encode(JSON.stringify(notice)).length + 1;
    batches.at(-1)!.push(notice);
  }
  return batches.map((batch) => JSON.stringify({ sender, notices: batch } satisfies Payload));
}
