import { join } from "node:path";

/** The folder under the data folder that holds all but the levels themselves. */
export function hiddenFolder(data: string): string {
  return join(data, ".linkshot");
}
