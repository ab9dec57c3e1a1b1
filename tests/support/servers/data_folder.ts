import { join } from "node:path";
import { filesUnder } from "../../../server/files.ts";

/** Each level file under a data folder, the hidden ones too, with its date and content. */
export function levelFilesOf(data: string): Record<string, string> {
  const paths = filesUnder(data).filter((path) => !path.includes(".sqlite"));
  return Object.fromEntries(paths.map((path) => {
    const file = join(data, path);
    return [path, `${Deno.statSync(file).mtime!.toISOString()} ${Deno.readTextFileSync(file)}`];
  }));
}
