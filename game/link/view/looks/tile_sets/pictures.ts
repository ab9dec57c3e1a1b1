/** The tile sets of pictures, which load only the files that are asked of them. */
import { signal } from "@preact/signals";
import { fetchAsset } from "../../../../ui/page/build_info.ts";
import { language, loadMessages } from "../../../../ui/words/language.ts";
import { FACES } from "../../../board/marks.ts";
import { faceName } from "../../../names.ts";
import { FACES_PER_FILE, facesFile, namesFile, type PictureSetName } from "../../../tile_sets.ts";
import { onceEach } from "../once_each.ts";
import { type TileSet, UNITS } from "../types.ts";

export function pictureSet(set: PictureSetName): TileSet {
  const pictures: HTMLImageElement[] = [];
  const loadFrom = onceEach(async (first: number) => {
    const documents = await fetchAsset<string[]>(facesFile(set, first));
    await Promise.all(documents.map(async (svg, index) => {
      const picture = new Image();
      picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await picture.decode();
      pictures[first + index] = picture;
    }));
  });
  return {
    loadFaces: (indexes) =>
      Promise.all(indexes.map((index) => loadFrom(index - index % FACES_PER_FILE))),
    paintFace: (pen, index) => pen.drawImage(pictures[index], 0, 0, UNITS, UNITS),
    ...set === "classic" ? CLASSIC_NAMES : namesFromBuild(set),
  };
}

type Names = Pick<TileSet, "loadNames" | "nameOf">;

const CLASSIC_NAMES: Names = {
  loadNames: () => loadMessages("looks"),
  nameOf: (index) => faceName(FACES[index]),
};

/** Until the names of the page's language have arrived, a face goes by its letter. */
function namesFromBuild(set: PictureSetName): Names {
  const byLanguage = signal<Record<string, string[]>>({});
  const load = onceEach(async (code: string) => {
    const names = await fetchAsset<string[]>(namesFile(set, code));
    byLanguage.value = { ...byLanguage.peek(), [code]: names };
  });
  return {
    loadNames: () => load(language.peek()),
    nameOf(index): string {
      const names = byLanguage.value[language.value];
      if (!names) load(language.value).catch(() => {});
      return names?.[index] ?? FACES[index];
    },
  };
}
