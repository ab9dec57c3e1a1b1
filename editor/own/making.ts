/** The words and photos that a game is being made of. The last few are kept, to go on with later. */
import { signal } from "@preact/signals";
import { get, update } from "idb-keyval";
import { type NamedPhoto, type Reading, readPhotos } from "../../game/app/files/photos.ts";
import type { Message } from "../../game/core/message.ts";
import { LIST_BREAK } from "../../game/level/opened.ts";
import { siteStore } from "../../game/ui/page/storage.ts";
import type { Saved } from "../../game/library/library.ts";
import { randomKey } from "../storage/random_key.ts";

export interface Making {
  /** Empty for a title that follows the content. */
  title: string;
  words: string;
  /** Whether the first row of `words` is a pair, in place of the guess. */
  keepsFirstRow?: boolean;
  photos: NamedPhoto[];
}

/** What became of one of the levels; see `offshoots.ts`. */
export interface Offshoot {
  print: string;
  draftKey?: string;
  saved?: Saved;
}

export interface KeptMaking extends Making {
  key: string;
  offshoots: Record<string, Offshoot | undefined>;
}

const NOTHING: Making = { title: "", words: "", photos: [] };
const store = siteStore("linkshot-making", "making");
const KEY = "recent";
const MOST_KEPT = 4;

export const making = signal(NOTHING);
/** Set while photos are being read. */
export const reading = signal<Reading>();
/** What could not be taken from the files given so far, each with the file's name. */
export const fileNotes = signal<Message[]>([]);

let session = new AbortController();
let own: Omit<KeptMaking, keyof Making> = { key: "", offshoots: {} };
let queue = Promise.resolve();

function hasContent({ words, photos }: Making): boolean {
  return words.trim() !== "" || photos.length > 0;
}

export function startMaking(from?: KeptMaking): void {
  own = { key: from?.key ?? randomKey(), offshoots: from?.offshoots ?? {} };
  session.abort();
  session = new AbortController();
  making.value = from ?? NOTHING;
  reading.value = undefined;
  fileNotes.value = [];
}

export function change(changes: Partial<Making>): void {
  making.value = { ...making.peek(), ...changes };
  keep();
}

export function offshootAt(slot: string): Offshoot | undefined {
  return own.offshoots[slot];
}

export function noteOffshoot(slot: string, offshoot: Offshoot): void {
  own.offshoots = { ...own.offshoots, [slot]: offshoot };
  keep();
}

function keep(): void {
  const kept = { ...making.peek(), ...own };
  const withKept = (all: KeptMaking[] = []): KeptMaking[] =>
    [kept, ...all.filter(({ key }) => key !== kept.key)].slice(0, MOST_KEPT);
  // Where storage is blocked, all that is lost is the offer to go on later.
  if (hasContent(kept)) update(KEY, withKept, store).catch(() => {});
}

/** The latest first. */
export async function recentMakings(): Promise<KeptMaking[]> {
  return await get<KeptMaking[]>(KEY, store).catch(() => undefined) ?? [];
}

/** Photos that are given while others are being read wait their turn. */
export function addPhotos(files: File[]): Promise<void> {
  const { signal } = session;
  if (files.length > 0) reading.value ??= { number: 1, count: files.length };
  return queue = queue.then(async () => {
    const { photos, refusals } = await readPhotos(files, {
      known: making.peek().photos,
      signal,
      onProgress: (at) => reading.value = at,
    });
    if (signal.aborted) return;
    reading.value = undefined;
    fileNotes.value = [...fileNotes.peek(), ...refusals];
    change({ photos: [...making.peek().photos, ...photos] });
  });
}

export function addWords(words: string): void {
  change({ words: [making.peek().words.trim(), words.trim()].filter(Boolean).join(LIST_BREAK) });
}
