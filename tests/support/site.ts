import { join } from "node:path";
import { packFolders } from "../../server/bundle/project.ts";
import { ROOT } from "./servers/server.ts";

export async function firstShippedId(game: string): Promise<string> {
  const [folder] = await packFolders(game);
  const { levels } = JSON.parse(await Deno.readTextFile(join(ROOT, folder, "pack.json")));
  return `${game}.${levels[0].replace(".json", "")}`;
}
