/** From a handful of picture files to levels, for the player and the editor. */
import { hasErrors, type Level } from "../../core/level.ts";
import { type Message, message } from "../../core/message.ts";
import { photoLevels } from "../../level/import/own/from_photos.ts";
import { photoName } from "../../level/import/own/photo_name.ts";
import { pictureFrom } from "../../ui/pictures/photo.ts";
import { ask } from "../../ui/solving/ask.ts";
import { reasonOf, t } from "../../ui/words/language.ts";
import { loadFormat } from "../../level/games.ts";

export interface NamedPhoto {
  /** None if the file's name was a camera's. */
  name?: string;
  picture: string;
}

export interface Reading {
  /** From 1. */
  number: number;
  count: number;
}

interface ReadOptions {
  /** Photos read before, which a file must not repeat. */
  known?: NamedPhoto[];
  signal?: AbortSignal;
  onProgress?(reading: Reading): void;
}

/** One photo would match itself all over the board. */
export const FEWEST_PHOTOS = 2;
/** So many of the largest still fit in a pack's 16 MB. */
const MOST_PHOTOS = 500;

/** Reads files one at a time, as each takes 50 MB to decode. Every refusal names its file. */
export async function readPhotos(
  files: File[],
  { known = [], signal, onProgress }: ReadOptions = {},
): Promise<{ photos: NamedPhoto[]; refusals: Message[] }> {
  const photos: NamedPhoto[] = [];
  const refusals: Message[] = [];
  for (const [index, file] of files.entries()) {
    if (signal?.aborted) break;
    const { name } = file;
    if (known.length + photos.length >= MOST_PHOTOS) {
      refusals.push(message("imports.tooManyPhotos", { name, max: MOST_PHOTOS }));
      break;
    }
    onProgress?.({ number: index + 1, count: files.length });
    try {
      const picture = await pictureFrom(file);
      const isKnown = [...known, ...photos].some((photo) => photo.picture === picture);
      if (isKnown) refusals.push(message("imports.photoTwice", { name }));
      else photos.push({ name: photoName(name), picture });
    } catch (error) {
      refusals.push(reasonOf(error));
    }
  }
  return { photos, refusals };
}

export function nameOf({ name }: NamedPhoto, index: number): string {
  return name ?? t("imports.photoNumber", { number: index + 1 });
}

export function levelsOfPhotos(photos: NamedPhoto[], title = t("imports.photosTitle")): Level[] {
  const faces = photos.map((photo, index) => ({
    text: nameOf(photo, index),
    picture: photo.picture,
  }));
  return photoLevels(faces, title);
}

/** Levels that were just made, each with its proof if the solver finds one. */
export async function withProofs(levels: Level[], signal?: AbortSignal): Promise<Level[]> {
  const proven: Level[] = [];
  for (const level of levels) {
    const isBroken = hasErrors((await loadFormat(level.game)).problems(level));
    const found = isBroken ? undefined : await ask(level.game, { signal }).assess(level);
    proven.push({ ...level, solution: found?.proof });
  }
  return proven;
}
