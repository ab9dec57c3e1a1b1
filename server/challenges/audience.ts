/** The pages that follow challenges through this server, and the events that they are sent. */
import { message } from "../../game/core/message.ts";
import { type ChallengeEvents, MOST_PLAYERS } from "../../game/library/challenges/challenge.ts";
import { hasCode, LibraryError } from "../../game/library/library_error.ts";
import type { Notice, Notices } from "../storage/notices.ts";
import type { Database } from "../storage/sql/sql.ts";
import { standingsOf } from "./standings.ts";

/** News waits this long for more, so that a class that joins at once makes one event, not thirty. */
const STANDINGS_WAIT_MS = 100;
const PROGRESS_WAIT_MS = 400;
const RETRY_MS = 1000;
/** Proxies hang up on a stream that is silent for a minute. */
const HEARTBEAT_MS = 20_000;
const MOST_STREAMS = 3 * MOST_PLAYERS;
/** A page that has left this many events unread is dropped. It reconnects when it can. */
const MOST_UNREAD = 200;

type Stream = ReadableStreamDefaultController<Uint8Array>;

/** Those who follow one challenge. */
interface Room {
  streams: Set<Stream>;
  /** What is yet to be sent, by player. */
  progress: Map<string, ChallengeEvents["progress"]["players"][number]>;
  /** Counts changes, so that a reading can tell that one has overtaken it. */
  changes: number;
  isReading: boolean;
}

const encoder = new TextEncoder();

export class Audience {
  #rooms = new Map<string, Room>();
  #database: Database;
  #heartbeat: ReturnType<typeof setInterval>;
  #changesHeard = 0;
  #isOver = false;

  constructor(database: Database, notices: Notices) {
    this.#database = database;
    notices.listen((notice) => this.#hear(notice));
    const beat = encoder.encode(":\n\n");
    this.#heartbeat = setInterval(() => {
      for (const code of this.#rooms.keys()) this.#write(code, beat);
    }, HEARTBEAT_MS);
    Deno.unrefTimer(this.#heartbeat);
  }

  /** A stream of server-sent events, which starts with the standings. */
  async follow(code: string): Promise<ReadableStream<Uint8Array>> {
    if (this.#isOver || (this.#rooms.get(code)?.streams.size ?? 0) >= MOST_STREAMS) {
      throw new LibraryError("busy", message("server.tooManyWatching"));
    }
    const heard = this.#changesHeard;
    const standings = await this.#database.read(standingsOf(code));
    let own: Stream;
    return new ReadableStream({
      start: (stream) => {
        own = stream;
        stream.enqueue(eventOf("standings", standings, `retry: ${RETRY_MS}\n`));
        this.#roomOf(code).streams.add(stream);
        // A change may have come during the reading, when this page was not yet in the room.
        if (this.#changesHeard > heard) void this.#refresh(code);
      },
      cancel: () => this.#leave(code, own),
    }, { highWaterMark: MOST_UNREAD });
  }

  /** Ends every stream, so that the server can stop and the pages can go to another. */
  dismiss(): void {
    this.#isOver = true;
    clearInterval(this.#heartbeat);
    for (const code of this.#rooms.keys()) this.#empty(code);
  }

  #hear(notice: Notice): void {
    if (notice.event !== "progress") this.#changesHeard++;
    if (notice.event === "missed") return this.#rooms.forEach((_, code) => this.#refresh(code));
    const { code } = notice;
    const room = this.#rooms.get(code);
    if (!room) return;
    if (notice.event === "gone") return this.#endAsGone(code);
    if (notice.event === "progress") {
      if (room.progress.size === 0) setTimeout(() => this.#sendProgress(code), PROGRESS_WAIT_MS);
      return void room.progress.set(notice.data.id, notice.data);
    }
    if (notice.event !== "changed") this.#write(code, eventOf(notice.event, notice.data));
    void this.#refresh(code);
  }

  #sendProgress(code: string): void {
    const progress = this.#rooms.get(code)?.progress;
    if (!progress?.size) return;
    this.#write(code, eventOf("progress", { players: [...progress.values()] }));
    progress.clear();
  }

  /** Sends the standings soon, and goes on until what it sent is current. */
  async #refresh(code: string): Promise<void> {
    const room = this.#rooms.get(code);
    if (!room) return;
    room.changes++;
    if (room.isReading) return;
    room.isReading = true;
    for (let sent = -1, wait = STANDINGS_WAIT_MS; sent < room.changes && room.streams.size > 0;) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      const { changes } = room;
      try {
        this.#write(code, eventOf("standings", await this.#database.read(standingsOf(code))));
        [sent, wait] = [changes, STANDINGS_WAIT_MS];
      } catch (error) {
        if (hasCode(error, "not_found")) this.#endAsGone(code);
        wait = RETRY_MS;
      }
    }
    room.isReading = false;
  }

  #endAsGone(code: string): void {
    this.#write(code, eventOf("gone", {}));
    this.#empty(code);
  }

  #write(code: string, bytes: Uint8Array): void {
    for (const stream of this.#rooms.get(code)?.streams ?? []) {
      if (stream.desiredSize! > 0) stream.enqueue(bytes);
      else this.#end(code, stream);
    }
  }

  #roomOf(code: string): Room {
    const room = this.#rooms.get(code) ??
      { streams: new Set(), progress: new Map(), changes: 0, isReading: false };
    this.#rooms.set(code, room);
    return room;
  }

  #empty(code: string): void {
    for (const stream of this.#rooms.get(code)?.streams ?? []) this.#end(code, stream);
  }

  #end(code: string, stream: Stream): void {
    stream.close();
    this.#leave(code, stream);
  }

  #leave(code: string, stream: Stream): void {
    const streams = this.#rooms.get(code)?.streams;
    if (streams?.delete(stream) && streams.size === 0) this.#rooms.delete(code);
  }
}

function eventOf<Name extends keyof ChallengeEvents>(
  name: Name,
  data: ChallengeEvents[Name],
  more = "",
): Uint8Array {
  return encoder.encode(`event: ${name}\ndata: ${JSON.stringify(data)}\n${more}\n`);
}
