/** The requests about challenges. Each throws a `LibraryError`, and keeps the keys that it is given. */
import type { Signal } from "@preact/signals";
import type { Replay } from "../../core/replay.ts";
import { askToKeepStorage } from "../../ui/page/storage.ts";
import { storedSignal } from "../../ui/page/stored.ts";
import { read } from "../http/requests.ts";
import { newIdempotencyKey } from "../library.ts";
import { ignoreNotFound } from "../library_error.ts";
import type {
  AttemptResult,
  Challenge,
  ChallengeStatus,
  Hosting,
  NewChallenge,
  Progress,
  Results,
  Seat,
  Standings,
} from "./challenge.ts";
import {
  forgetChallenge,
  type Hosted,
  keepHosting,
  keepSeat,
  type KeptSeat,
  type Listed,
  seats,
} from "./memory.ts";

/** What a player's requests need. */
export type Playing = Pick<KeptSeat, "code" | "playerKey">;

export type Role = { role: "host" } | { role: "player"; id: string; name: string };

/** The join that has had no answer. Asking again with its key cannot find one's own name taken. */
const unanswered: Signal<{ code: string; name: string; key: string } | null> = storedSignal(
  "joining",
  null,
);

export function challengePath(code: string, ...parts: string[]): string {
  return ["challenges", code, ...parts].map(encodeURIComponent).join("/");
}

export async function createChallenge(wanted: NewChallenge): Promise<Hosting> {
  const request = { method: "POST", body: wanted, idempotencyKey: newIdempotencyKey(), slow: true };
  const hosting = await read<Hosting>("challenges", request);
  const { title } = "pack" in wanted ? wanted.pack : wanted.level;
  keepHosting({ ...hosting, title, live: wanted.live ?? false });
  askToKeepStorage();
  return hosting;
}

export function loadChallenge(code: string): Promise<Challenge> {
  return read(challengePath(code));
}

export function loadStandings(code: string): Promise<Standings> {
  return read(challengePath(code, "standings"));
}

/** Whose key this is. The key of a removed player is `forbidden`. */
export function roleOf(code: string, key: string): Promise<Role> {
  return read(challengePath(code, "me"), { secret: key });
}

/** Takes a seat, or takes back the one that this browser has had under that name. */
export async function joinChallenge(
  { code, title, live }: Omit<Listed, "at">,
  name: string,
): Promise<KeptSeat> {
  const former = seats.value.find((seat) =>
    seat.code === code && seat.name.toLowerCase() === name.toLowerCase()
  );
  if (former) return keepSeat({ ...former, vacant: false });
  const last = unanswered.value;
  const key = last?.code === code && last.name === name ? last.key : newIdempotencyKey();
  unanswered.value = { code, name, key };
  const request = { method: "POST", body: { name }, idempotencyKey: key };
  const seat = await read<Seat>(challengePath(code, "players"), request);
  unanswered.value = null;
  return keepSeat({ ...seat, code, title, live, name });
}

/** `level` is an index. Sending the same replay again does no harm. */
export function sendAttempt(seat: Playing, level: number, replay: Replay): Promise<AttemptResult> {
  const request = { method: "POST", body: { level, replay }, secret: seat.playerKey, slow: true };
  return read(challengePath(seat.code, "attempts"), request);
}

export async function sendProgress({ code, playerKey }: Playing, body: Progress): Promise<void> {
  await read(challengePath(code, "progress"), { method: "POST", body, secret: playerKey });
}

export function loadResults({ code, hostKey }: Hosting): Promise<Results> {
  return read(challengePath(code, "results"), { secret: hostKey });
}

/** As bytes, since reading it as text would drop the mark that tells Excel of its accents. */
export function loadSheet({ code, hostKey }: Hosting): Promise<Blob> {
  return read(challengePath(code, "results.csv"), { secret: hostKey, asBlob: true });
}

export function loadAttemptReplay({ code, hostKey }: Hosting, id: string): Promise<Replay> {
  return read(challengePath(code, "attempts", id, "replay"), { secret: hostKey });
}

export function startRound({ code, hostKey }: Hosting, round: number): Promise<ChallengeStatus> {
  return read(challengePath(code, "start"), { method: "POST", body: { round }, secret: hostKey });
}

/** Gives the code of the new lobby. */
export async function startRematch(hosting: Hosted): Promise<string> {
  const request = { method: "POST", secret: hosting.hostKey };
  const { code } = await read<{ code: string }>(challengePath(hosting.code, "rematch"), request);
  keepHosting({ ...hosting, code });
  return code;
}

export async function closeChallenge({ code, hostKey }: Hosting): Promise<void> {
  await read(challengePath(code, "close"), { method: "POST", secret: hostKey });
}

export async function removePlayer({ code, hostKey }: Hosting, id: string): Promise<void> {
  await remove(challengePath(code, "players", id), hostKey);
}

export async function deleteChallenge({ code, hostKey }: Hosting): Promise<void> {
  await remove(challengePath(code), hostKey);
  forgetChallenge(code);
}

async function remove(path: string, secret: string): Promise<void> {
  await read(path, { method: "DELETE", secret }).catch(ignoreNotFound);
}
