/** The words and photos that a game is being made of. The latest are kept, to go on with later. */
import { signal } from "@preact/signals";
import { get, set } from "idb-keyval";
import { type NamedPhoto, type Reading, readPhotos } from "../../game/app/files/photos.ts";
import type { Message } from "../../game/core/message.ts";
import { LIST_BREAK } from "../../game/level/opened.ts";
import { siteStore } from "../../game/ui/page/storage.ts";

export interface Making {
  /** Empty for a title that follows the content. */
  title: string;
  words: string;
  /** Whether the first row of `words` is a pair, in place of the guess. */
  keepsFirstRow?: boolean;
  photos: NamedPhoto[];
}

const NOTHING: Making = { title: "", words: "", photos: [] };
const store = siteStore("linkshot-making", "making");
const KEY = "latest";

export const making = signal(NOTHING);
/** Set while photos are being read. */
export const reading = signal<Reading>();
/** What could not be taken from the files given so far, each with the file's name. */
export const fileNotes = signal<Message[]>([]);

let session = new AbortController();
let queue = Promise.resolve();

export function hasContent({ words, photos }: Making): boolean {
  return words.trim() !== "" || photos.length > 0;
}

export function startMaking(from: Making = NOTHING): void {
  session.abort();
  session = new AbortController();
  making.value = from;
  reading.value = undefined;
  fileNotes.value = [];
}

export function change(changes: Partial<Making>): void {
  making.value = { ...making.peek(), ...changes };
  // Where storage is blocked, there is only nothing to go on with later.
  if (hasContent(making.peek())) set(KEY, making.peek(), store).catch(() => {});
}

export function latestMaking(): Promise<Making | undefined> {
  return get<Making>(KEY, store).catch(() => undefined);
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
