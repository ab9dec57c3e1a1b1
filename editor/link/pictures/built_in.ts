/** Fetches the built-in pictures, a file at a time and each file once. */
import { message, Refusal } from "../../../game/core/message.ts";
import { buildInfo, siteUrl } from "../../../game/ui/page/build_info.ts";
import {
  artPath,
  namesPath,
  type PictureNames,
  PICTURES_PER_FILE,
} from "../../../game/ui/page/picture_files.ts";
import { decodePhoto, encodePhoto } from "../../../game/ui/pictures/photo.ts";
import { language } from "../../../game/ui/words/language.ts";
import {
  type Found,
  isWord,
  languagesOf,
  pictureOfWord,
  search,
  type Vocabulary,
} from "./search.ts";

export interface BuiltInPicture extends Found {
  svg: string;
}

/** In pixels. Flat drawings stay sharp at this size, and take a few kilobytes. */
const SIDE = 192;

const files = new Map<string, Promise<unknown>>();

export async function findPictures(
  query: string,
  most: number,
): Promise<{ pictures: BuiltInPicture[]; total: number }> {
  const found = search(await vocabulariesFor(query), query);
  const results = await Promise.allSettled(found.slice(0, most).map(withArt));
  // Offline, those that were fetched before are still worth showing.
  const pictures = results.flatMap((it) => it.status === "fulfilled" ? [it.value] : []);
  const failure = results.find((it) => it.status === "rejected");
  if (failure && pictures.length === 0) throw failure.reason;
  return { pictures, total: found.length };
}

export async function pictureFor(word: string): Promise<BuiltInPicture | undefined> {
  const found = isWord(word) && pictureOfWord(await vocabulariesFor(word), word);
  return found ? withArt(found) : undefined;
}

export function previewUrl({ svg }: BuiltInPicture): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** As a level holds it: an ordinary picture, which needs none of these files. */
export async function storedUrl({ svg, name }: BuiltInPicture): Promise<string> {
  return encodePhoto(await decodePhoto(new File([svg], name, { type: "image/svg+xml" }), SIDE));
}

function vocabulariesFor(text: string): Promise<Vocabulary[]> {
  return Promise.all(
    languagesOf(text, language.peek()).map(async (language) => ({
      language,
      names: await fileAt<PictureNames>(namesPath(language)),
    })),
  );
}

async function withArt(found: Found): Promise<BuiltInPicture> {
  const documents = await fileAt<string[]>(artPath(found.picture));
  return { ...found, svg: documents[found.picture % PICTURES_PER_FILE] };
}

function fileAt<T>(path: string): Promise<T> {
  if (!files.has(path)) {
    files.set(
      path,
      fetchJson(path).catch((error) => {
        files.delete(path);
        throw error;
      }),
    );
  }
  return files.get(path) as Promise<T>;
}

async function fetchJson(path: string): Promise<unknown> {
  const response = await fetch(siteUrl(buildInfo().pictures + path)).catch(() => {
    throw new Refusal(message("faces.picturesOffline"));
  });
  if (!response.ok) throw new Refusal(message("faces.picturesMissing"));
  return await response.json();
}
