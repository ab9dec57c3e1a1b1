/** The pictures that the editor finds by name. `game/ui/page/picture_files.ts` has their layout. */
import {
  artPath,
  namesPath,
  PICTURE_LANGUAGES,
  type PictureNames,
  PICTURES_FOLDER,
  PICTURES_PER_FILE,
} from "../../../game/ui/page/picture_files.ts";
import { digest } from "../../digest.ts";
import { bytesOf, type Files } from "../project.ts";
import { artByCode, emojiByCode } from "./emoji.ts";

/** Emojibase's groups of skin tones and hair, and of flags. The letters of flags have no group. */
const GROUPS_LEFT_OUT = [2, 9, undefined];

/** Their folder is named after its content, so a page never mixes the files of two releases. */
export async function builtInPictures(): Promise<{ folder: string; files: Files }> {
  const [art, ...languages] = await Promise.all([
    artByCode(),
    ...PICTURE_LANGUAGES.map(emojiByCode),
  ]);
  // In the order of a keyboard of emoji, so that what one search finds lies in few files.
  const codes = [...languages[0]]
    .filter(([code, { group }]) => art.has(code) && !GROUPS_LEFT_OUT.includes(group))
    .sort(([, a], [, b]) => a.order! - b.order!).map(([code]) => code);

  const contents = new Map<string, unknown>();
  PICTURE_LANGUAGES.forEach((language, index) => {
    const names: PictureNames = codes.map((code) => {
      const { label, tags = [] } = languages[index].get(code)!;
      return [label, ...tags];
    });
    contents.set(namesPath(language), names);
  });
  for (let first = 0; first < codes.length; first += PICTURES_PER_FILE) {
    const documents = codes.slice(first, first + PICTURES_PER_FILE).map((code) =>
      art.get(code)!.svg
    );
    contents.set(artPath(first), documents);
  }

  const files = [...contents].map(([path, data]) => [path, bytesOf(JSON.stringify(data))] as const);
  const folder = `${PICTURES_FOLDER}${digest(...files.map(([, bytes]) => bytes)).slice(0, 8)}/`;
  return { folder, files: new Map(files.map(([path, bytes]) => [folder + path, bytes])) };
}
