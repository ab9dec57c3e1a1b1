/**
 * A page's way to what only a server has: packs, plays, likes and reports. As with the `Library`,
 * a call that fails throws a `LibraryError`, and every write is safe to repeat.
 */
import type { Level, Pack } from "../../core/level.ts";
import type { Replay } from "../../core/replay.ts";
import { storedSignal } from "../../ui/page/stored.ts";
import { adminSecret } from "../credentials.ts";
import { call, read } from "../http/requests.ts";
import { pathOf, readAsEditor, readWith } from "../http/shelf_requests.ts";
import { type ListedEntry, randomHex } from "../library.ts";
import type { Play, Published, Reported } from "./community.ts";

/** Names this browser's likes. It is made with the first of them. */
const liker = storedSignal("liker", "");
const liked = storedSignal<string[]>("liked", []);

export function loadEntry(item: Published): Promise<ListedEntry> {
  return read(pathOf(item, "entry"));
}

export async function loadPack(id: string): Promise<{ pack: Pack; version: string }> {
  const { json, headers } = await call<Pack>(pathOf({ shelf: "packs", id }));
  return { pack: json, version: headers.get("ETag")! };
}

/** The level that stands for a pack on its card. */
export function loadCover(id: string): Promise<Level> {
  return read(pathOf({ shelf: "packs", id }, "levels", "0"));
}

/** `level` is the place in a pack. */
export async function sendPlay(item: Published, replay: Replay, level?: number): Promise<void> {
  await call(pathOf(item, "plays"), { method: "POST", body: { level, replay }, slow: true });
}

export async function loadPlays(item: Published): Promise<Play[]> {
  return (await readAsEditor<{ plays: Play[] }>(item, ["plays"])).plays;
}

export function loadPlayReplay(item: Published, play: string): Promise<Replay> {
  return readAsEditor(item, ["plays", play, "replay"]);
}

export function isLiked(item: Published): boolean {
  return liked.value.includes(pathOf(item));
}

/** Tells how many likes there are now. */
export async function setLiked(item: Published, on: boolean): Promise<number> {
  const path = pathOf(item, "likes", liker.value ||= randomHex(16));
  const { likes } = await read<{ likes: number }>(path, { method: on ? "PUT" : "DELETE" });
  const others = liked.peek().filter((other) => other !== pathOf(item));
  liked.value = on ? [...others, pathOf(item)] : others;
  return likes;
}

export async function sendReport(
  item: Published,
  reason: string,
  idempotencyKey: string,
): Promise<void> {
  await call(pathOf(item, "reports"), { method: "POST", body: { reason }, idempotencyKey });
}

export async function loadReports(): Promise<Reported[]> {
  return (await readWith<{ reported: Reported[] }>([adminSecret()], "reports")).reported;
}

export async function dismissReports(item: Published): Promise<void> {
  await readWith([adminSecret()], pathOf(item, "reports"), { method: "DELETE" });
}
