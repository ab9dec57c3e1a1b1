/** Where things are in a data folder. */
import { join } from "node:path";
import type { ShelfName } from "../../../game/library/community/community.ts";

/** The folder under the data folder that holds all but the levels themselves. */
export function hiddenFolder(data: string): string {
  return join(data, ".linkshot");
}

/** Where the levels are, or the packs. */
export interface ShelfFolders {
  shelf: ShelfName;
  live: string;
  trash: string;
  /** It has a sub-folder for each level that has earlier versions. */
  revisions: string;
  /** The folder that holds the index. */
  index: string;
}

export function shelfFolders(data: string, shelf: ShelfName): ShelfFolders {
  const home = shelf === "levels" ? hiddenFolder(data) : join(hiddenFolder(data), shelf);
  const live = shelf === "levels" ? data : home;
  return {
    shelf,
    live,
    trash: join(home, "trash"),
    revisions: join(home, "revisions"),
    index: home,
  };
}

export function recordsFile(data: string): string {
  return join(hiddenFolder(data), "records.sqlite");
}
