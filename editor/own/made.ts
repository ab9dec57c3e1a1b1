/** The levels that some words and photos come to. */
import { FEWEST_PHOTOS, levelsOfPhotos, withProofs } from "../../game/app/files/photos.ts";
import type { Level, Pack } from "../../game/core/level.ts";
import { type Message, message } from "../../game/core/message.ts";
import { numberedTitle } from "../../game/level/import/conversion.ts";
import type { Opened } from "../../game/level/opened.ts";
import { reasonOf, t } from "../../game/ui/words/language.ts";
import { readText, titleAndLevels } from "../incoming/reading.ts";
import { type Making, offshootAt } from "./making.ts";
import { latestOf, type Slot } from "./offshoots.ts";

export interface Made {
  from: Making;
  pack: Pack;
  slots: Slot[];
  /** For each level, what is on it, as in "10 pairs". */
  contents: Message[];
  leftOut: Message[];
  /** Not set without a list. */
  keepsFirstRow?: boolean;
}

interface FromWords extends Pick<Made, "leftOut" | "keepsFirstRow"> {
  title?: string;
  levels: Level[];
}

export async function madeFrom(making: Making, signal?: AbortSignal): Promise<Made> {
  const { photos } = making;
  const words = await fromWords(making);
  const hasPhotos = photos.length >= FEWEST_PHOTOS;
  const hasWords = words.levels.length > 0;
  const given = making.title.trim();
  const wordsTitle = given || words.title;
  const isNamed = wordsTitle && wordsTitle !== t("imports.wordsTitle");
  const title = isNamed ? wordsTitle : plainTitle(hasWords, hasPhotos);
  const ofWords = words.levels.map((level, index, { length }) => (
    { ...level, title: length > 1 ? numberedTitle(wordsTitle!, index) : wordsTitle! }
  ));
  const ofPhotos = hasPhotos ? levelsOfPhotos(photos, hasWords ? undefined : title) : [];
  const latest = await Promise.all([
    ...ofWords.map((level, index) => latestOf(`words ${index}`, level)),
    ...ofPhotos.map((level, index) => latestOf(`photos ${index}`, level)),
  ]);
  const levels = latest.map(({ level }) => level);
  const outdated = latest.filter(({ slot }) => !slot.route && offshootAt(slot.name)?.draftKey);
  return {
    from: making,
    pack: {
      format: 2,
      title,
      author: "",
      description: "",
      levels: await withProofs(levels, signal),
    },
    slots: latest.map(({ slot }) => slot),
    contents: levels.map(contentOf),
    leftOut: [
      ...words.leftOut,
      ...outdated.map(({ level }) => message("editor.ownEditsLeft", { title: level.title })),
      ...photos.length && !hasPhotos ? [message("imports.onePhoto")] : [],
    ],
    keepsFirstRow: words.keepsFirstRow,
  };
}

export function plainTitle(hasWords: boolean, hasPhotos: boolean): string {
  return t(
    hasPhotos ? hasWords ? "imports.ownTitle" : "imports.photosTitle" : "imports.wordsTitle",
  );
}

/** A list that is refused leaves the photos as they are. */
async function fromWords({ words, keepsFirstRow }: Making): Promise<FromWords> {
  if (!words.trim()) return { levels: [], leftOut: [] };
  const keep = new Map(keepsFirstRow === undefined ? [] : [["Header", keepsFirstRow]]);
  let opened: Opened;
  try {
    opened = await readText(words, { readAs: "words", keep });
  } catch (error) {
    return { levels: [], leftOut: [reasonOf(error)], keepsFirstRow };
  }
  const { leftOut, parts } = opened.imported!;
  const { title, levels } = titleAndLevels(opened);
  return { title, levels, leftOut, keepsFirstRow: parts?.[0].kept };
}

function contentOf(
  { pairs = [], faces = [] }: Level & { pairs?: unknown[]; faces?: unknown[] },
): Message {
  return pairs.length > 0
    ? message("editor.ownPairs", { count: pairs.length })
    : message("editor.ownPhotoCount", { count: faces.length });
}
