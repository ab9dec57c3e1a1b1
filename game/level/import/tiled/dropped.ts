/** Sorts files that arrive together into Tiled maps, the files that maps refer to, and the rest. */
import { LIMITS } from "../../../core/limits.ts";
import type { FileToOpen } from "../../opened.ts";
import { tooLarge } from "../../text/size.ts";

const MAP = /<map\s|"layers"\s*:/;
const TILESET_OR_TEMPLATE =
  /<(tileset|template)[\s>]|"type"\s*:\s*"(tileset|template)"|"tilecount"/;

export async function groupWithMaps(files: File[]): Promise<FileToOpen[]> {
  const linked: File[] = [];
  const pictureNames = new Set<string>();
  let hasMap = false;
  for (const file of files) {
    if (file.size > LIMITS.packBytes || file.type.startsWith("image/")) continue;
    // A file that cannot be read is reported when it is opened.
    const text = await file.text().catch(() => "");
    if (MAP.test(text)) hasMap = true;
    else if (TILESET_OR_TEMPLATE.test(text) || /\.t(sx|sj|x|j)$/i.test(file.name)) {
      linked.push(file);
    } else continue;
    for (const [, path] of text.matchAll(/(?:source=|"image"\s*:\s*)"([^"]*)"/g)) {
      pictureNames.add(nameIn(path));
    }
  }
  if (!hasMap) return files.map((file) => ({ file, options: {} }));

  async function readLinked(path: string): Promise<Uint8Array | undefined> {
    const file = files.find(({ name }) => nameIn(name) === nameIn(path));
    if (file && file.size > LIMITS.packBytes) throw tooLarge("packBytes");
    return file && new Uint8Array(await file.arrayBuffer());
  }
  const isTilesetPicture = ({ name, type }: File): boolean =>
    type.startsWith("image/") && pictureNames.has(nameIn(name));
  return files.filter((file) => !linked.includes(file) && !isTilesetPicture(file))
    .map((file) => ({ file, options: { readLinked } }));
}

/** Dropped files have no folders, and Windows and macOS ignore case. */
function nameIn(path: string): string {
  return path.split(/[\\/]/).at(-1)!.normalize().toLowerCase();
}
