import { fetchAsset } from "../../../../ui/page/build_info.ts";
import { FACES } from "../../../board/marks.ts";
import { faceName } from "../../../names.ts";
import { type TileSet, UNITS } from "../types.ts";

export async function loadClassic(): Promise<TileSet> {
  const pictures = await Promise.all((await fetchAsset<string[]>("faces")).map(async (svg) => {
    const picture = new Image();
    picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await picture.decode();
    return picture;
  }));
  return {
    paintFace: (pen, index) => pen.drawImage(pictures[index], 0, 0, UNITS, UNITS),
    nameOf: (index) => faceName(FACES[index]),
  };
}
