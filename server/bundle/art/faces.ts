/** Makes the files that the tile sets of pictures load. */
import { FACES_PER_FILE, facesFile, namesFile } from "../../../game/link/tile_sets.ts";
import { FACE_SETS } from "./faces_by_set.ts";
import { readSource } from "../project.ts";

export const FACES_PACKAGE = "node_modules/@iconify-json/fluent-emoji-flat";
const NAMES_PACKAGE = "node_modules/emojibase-data";
const LANGUAGES = ["en", "zh", "es"];

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string }>;
}

async function readJson<T>(path: string): Promise<T> {
  return JSON.parse(await readSource(path));
}

/** Lists of SVG documents and of their names, by the names that `fetchAsset` takes. */
export async function faceAssets(): Promise<Record<string, string[]>> {
  const { width, height, icons } = await readJson<IconSet>(`${FACES_PACKAGE}/icons.json`);
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const svgOf = (icon: string): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${icons[icon].body}</svg>`;

  const assets: Record<string, string[]> = {};
  for (const [set, faces] of Object.entries(FACE_SETS)) {
    for (let first = 0; first < faces.length; first += FACES_PER_FILE) {
      assets[facesFile(set, first)] = faces.slice(first, first + FACES_PER_FILE).map(svgOf);
    }
  }
  for (const language of LANGUAGES) {
    const nameOf = await iconNames(language);
    for (const [set, faces] of Object.entries(FACE_SETS)) {
      // The classic names are in the catalogue, since problems speak of them where there is no page.
      if (set !== "classic") assets[namesFile(set, language)] = faces.map(nameOf);
    }
  }
  return assets;
}

async function iconNames(language: string): Promise<(icon: string) => string> {
  const [icons, emoji] = await Promise.all([
    readJson<Record<string, string>>(`${FACES_PACKAGE}/chars.json`),
    readJson<{ hexcode: string; label: string }[]>(`${NAMES_PACKAGE}/${language}/compact.json`),
  ]);
  // The two packages spell a code differently, with or without its joiners and selectors.
  const bare = (code: string): string => code.toLowerCase().replace(/-(fe0f|200d)/g, "");
  const byCode = new Map(emoji.map(({ hexcode, label }) => [bare(hexcode), label]));
  const labels = new Map(
    Object.entries(icons).map(([code, icon]) => [icon, byCode.get(bare(code))]),
  );
  return (icon) => {
    const label = labels.get(icon);
    if (!label) throw new Error(`Expected the picture ${icon} to have a name in ${language}.`);
    return label[0].toUpperCase() + label.slice(1);
  };
}
