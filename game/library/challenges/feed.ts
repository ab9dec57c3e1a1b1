/**
 * Keeps a page up to date with a challenge. Events bring news at once. Whenever they cannot be had,
 * or have been quiet for a while, the standings are asked for, so nothing depends on an event.
 */
import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { siteUrl } from "../../ui/page/build_info.ts";
import { storedSignal } from "../../ui/page/stored.ts";
import { hasCode } from "../library_error.ts";
import type { ChallengeEvents, Progress, Standings } from "./challenge.ts";
import { challengePath, loadStandings } from "./client.ts";

export interface Feed {
  standings: ReadonlySignal<Standings | undefined>;
  /** The last word from each player of a live race, by their id. */
  progress: ReadonlySignal<Record<string, Progress | undefined>>;
  connection: ReadonlySignal<"online" | "offline" | "gone">;
  /** The server's clock, in milliseconds since 1970. */
  serverNow(): number;
  /** Asks for the standings now. */
  refresh(): Promise<void>;
  stop(): void;
}

const QUIET_MS = 10_000;
const RETRY_MS = 1500;

/**
 * A browser opens six connections to a host in all, and each stream holds one. So only pages in
 * sight have a stream, and of those only the latest few.
 */
const MOST_STREAMS = 3;
const streaming = storedSignal<number[]>("streams", []);

/** Without `instant` there is no stream, and news takes a few seconds. */
export function openFeed(code: string, instant: boolean): Feed {
  const standings = signal<Standings>();
  const progress = signal<Feed["progress"]["value"]>({});
  const connection = signal<Feed["connection"]["value"]>("online");
  const open = new AbortController();
  const id = Math.random();
  let stream: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** How far the server's clock is ahead of this device's, at least. */
  let ahead: number | undefined;

  function take(news: Standings): void {
    // Delay on the way only makes the server's clock look behind, so the greatest is the truest.
    ahead = Math.max(ahead ?? -Infinity, Date.parse(news.now) - Date.now());
    batch(() => {
      standings.value = news;
      connection.value = "online";
    });
  }

  function refreshIn(ms: number): void {
    clearTimeout(timer);
    // The spread keeps a whole class from asking in the same instant.
    if (!open.signal.aborted) timer = setTimeout(refresh, ms * (0.75 + Math.random() / 2));
  }

  async function refresh(): Promise<void> {
    if (document.hidden || open.signal.aborted) return;
    const before = standings.peek();
    try {
      const news = await loadStandings(code);
      if (standings.peek() === before || news.now > standings.peek()!.now) take(news);
      // A stream can die without a word. One that had missed this news is replaced.
      if (before && standings.peek() === news && !isSame(before, news)) closeStream();
      openStream();
      refreshIn(instant && !stream ? RETRY_MS : QUIET_MS);
    } catch (error) {
      if (hasCode(error, "not_found")) return end();
      if (hasCode(error, "rate_limited")) return refreshIn(QUIET_MS);
      connection.value = "offline";
      closeStream();
      refreshIn(RETRY_MS);
    }
  }

  function openStream(): void {
    const mayStream = instant && !document.hidden && streaming.peek().includes(id);
    if (stream || !mayStream || open.signal.aborted) return;
    stream = new EventSource(siteUrl(`api/${challengePath(code, "events")}`));
    hear("standings", take);
    hear("start", (status) => take({ players: [], ...standings.peek(), ...status }));
    hear("progress", ({ players }) => {
      const news = Object.fromEntries(players.map((player) => [player.id, player]));
      progress.value = { ...progress.peek(), ...news };
    });
    hear("gone", end);
    // Left to itself it would give up for good at an HTTP error, such as a proxy's 502.
    stream.onerror = () => {
      closeStream();
      refreshIn(RETRY_MS);
    };
  }

  function hear<N extends keyof ChallengeEvents>(
    name: N,
    listener: (news: ChallengeEvents[N]) => void,
  ): void {
    stream?.addEventListener(name, ({ data }) => {
      refreshIn(QUIET_MS);
      listener(JSON.parse(data));
    });
  }

  function closeStream(): void {
    stream?.close();
    stream = undefined;
  }

  function wake(): void {
    closeStream();
    if (document.hidden) return;
    if (instant && !streaming.peek().includes(id)) {
      streaming.value = [id, ...streaming.peek()].slice(0, MOST_STREAMS);
    }
    void refresh();
  }

  function end(): void {
    stop();
    connection.value = "gone";
  }

  function stop(): void {
    open.abort();
    clearTimeout(timer);
    closeStream();
    stopYielding();
    if (instant) streaming.value = streaming.peek().filter((other) => other !== id);
  }

  const stopYielding = streaming.subscribe((ids) => {
    if (!stream || ids.includes(id)) return;
    closeStream();
    refreshIn(RETRY_MS);
  });
  document.addEventListener("visibilitychange", wake, { signal: open.signal });
  for (const type of ["online", "offline"]) addEventListener(type, wake, { signal: open.signal });
  wake();
  const serverNow = (): number => Date.now() + (ahead ?? 0);
  return { standings, progress, connection, serverNow, refresh, stop };
}

function isSame(one: Standings, other: Standings): boolean {
  return JSON.stringify({ ...one, now: "" }) === JSON.stringify({ ...other, now: "" });
}
