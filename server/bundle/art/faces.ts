/** Makes the files that the tile sets of pictures load. */
import { FACES_PER_FILE, facesFile, namesFile } from "../../../game/link/tile_sets.ts";
import { PICTURE_LANGUAGES } from "../../../game/ui/page/picture_files.ts";
import { artByCode, emojiByCode } from "./emoji.ts";
import { FACE_SETS } from "./faces_by_set.ts";

/** Lists of SVG documents and of their names, by the names that `fetchAsset` takes. */
export async function faceAssets(): Promise<Record<string, string[]>> {
  const art = new Map([...await artByCode()].map(([code, { icon, svg }]) => [icon, { code, svg }]));
  const assets: Record<string, string[]> = {};
  for (const [set, faces] of Object.entries(FACE_SETS)) {
    const documents = faces.map((icon) => art.get(icon)!.svg);
    for (let first = 0; first < faces.length; first += FACES_PER_FILE) {
      assets[facesFile(set, first)] = documents.slice(first, first + FACES_PER_FILE);
    }
  }
  for (const language of PICTURE_LANGUAGES) {
    const emoji = await emojiByCode(language);
    const nameOf = (icon: string): string => {
      const label = emoji.get(art.get(icon)!.code)?.label;
      if (!label) throw new Error(`Expected the picture ${icon} to have a name in ${language}.`);
      return label[0].toUpperCase() + label.slice(1);
    };
    for (const [set, faces] of Object.entries(FACE_SETS)) {
      // The classic names are in the catalogue: problems speak of them where there is no page.
      if (set !== "classic") assets[namesFile(set, language)] = faces.map(nameOf);
    }
  }
  return assets;
}
