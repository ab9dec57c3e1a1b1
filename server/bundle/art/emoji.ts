/** Reads the two packages that Linkshot's pictures come from: one of art, and one of names. */
import { readSource } from "../project.ts";

const ART_PACKAGE = "node_modules/@iconify-json/fluent-emoji-flat";
const NAMES_PACKAGE = "node_modules/emojibase-data";

export const EMOJI_PACKAGES = [ART_PACKAGE, NAMES_PACKAGE];

export interface Emoji {
  hexcode: string;
  label: string;
  tags?: string[];
  group?: number;
  order?: number;
}

export interface Art {
  /** Its name in the package, as in `red-apple`. */
  icon: string;
  /** A complete SVG document. */
  svg: string;
}

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string; width?: number; height?: number } | undefined>;
}

export async function artByCode(): Promise<Map<string, Art>> {
  const [set, icons] = await Promise.all([
    readJson<IconSet>(`${ART_PACKAGE}/icons.json`),
    readJson<Record<string, string>>(`${ART_PACKAGE}/chars.json`),
  ]);
  return new Map(
    Object.entries(icons).flatMap(([code, icon]) => {
      if (!set.icons[icon]) return [];
      const { body, width = set.width, height = set.height } = set.icons[icon];
      const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`;
      return [[plainCode(code), { icon, svg }]];
    }),
  );
}

export async function emojiByCode(language: string): Promise<Map<string, Emoji>> {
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
