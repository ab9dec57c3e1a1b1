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
import { bytesOf, type Files, readSource } from "../project.ts";

const ART_PACKAGE = "node_modules/@iconify-json/fluent-emoji-flat";
const NAMES_PACKAGE = "node_modules/emojibase-data";

export const PICTURE_PACKAGES = [ART_PACKAGE, NAMES_PACKAGE];

/** Emojibase's groups of skin tones and hair, and of flags. The letters of flags have no group. */
const GROUPS_LEFT_OUT = [2, 9, undefined];

interface Emoji {
  hexcode: string;
  label: string;
  tags?: string[];
  group?: number;
  order?: number;
}

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string; width?: number; height?: number } | undefined>;
}

/** Their folder is named after its content, so a page never mixes the files of two releases. */
export async function builtInPictures(): Promise<{ folder: string; files: Files }> {
  const [art, ...languages] = await Promise.all([artByCode(), ...PICTURE_LANGUAGES.map(emojiIn)]);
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
    const documents = codes.slice(first, first + PICTURES_PER_FILE).map((code) => art.get(code));
    contents.set(artPath(first), documents);
  }

  const files = [...contents].map(([path, data]) => [path, bytesOf(JSON.stringify(data))] as const);
  const folder = `${PICTURES_FOLDER}${digest(...files.map(([, bytes]) => bytes)).slice(0, 8)}/`;
  return { folder, files: new Map(files.map(([path, bytes]) => [folder + path, bytes])) };
}

/** Complete SVG documents. */
async function artByCode(): Promise<Map<string, string>> {
  const [set, names] = await Promise.all([
    readJson<IconSet>(`${ART_PACKAGE}/icons.json`),
    readJson<Record<string, string>>(`${ART_PACKAGE}/chars.json`),
  ]);
  return new Map(
    Object.entries(names).flatMap(([code, name]) => {
      if (!set.icons[name]) return [];
      const { body, width = set.width, height = set.height } = set.icons[name];
      const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
      return [[plainCode(code), `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`]];
    }),
  );
}

async function emojiIn(language: string): Promise<Map<string, Emoji>> {
  const list = await readJson<Emoji[]>(`${NAMES_PACKAGE}/${language}/compact.json`);
  return new Map(list.map((emoji) => [plainCode(emoji.hexcode), emoji]));
}

/** The two packages differ in case, in leading zeros and in the selector that asks for colour. */
function plainCode(hexcode: string): string {
  return hexcode.split("-").map((part) => parseInt(part, 16)).filter((it) => it !== 0xfe0f).join();
}

async function readJson<T>(path: string): Promise<T> {
  return JSON.parse(await readSource(path));
}
