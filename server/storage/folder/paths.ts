/** Where things are in a data folder. */
import { join } from "node:path";

/** The folder under the data folder that holds all but the levels themselves. */
export function hiddenFolder(data: string): string {
  return join(data, ".linkshot");
}

export function trashFolder(data: string): string {
  return join(hiddenFolder(data), "trash");
}

/** It has a sub-folder for each level that has earlier versions. */
export function revisionsFolder(data: string): string {
  return join(hiddenFolder(data), "revisions");
}

export function recordsFile(data: string): string {
  return join(hiddenFolder(data), "records.sqlite");
}
