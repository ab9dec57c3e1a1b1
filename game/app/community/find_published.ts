import { loadPack } from "../../library/community/community_client.ts";
import { type Found, inPack } from "../pages/find_level.ts";
import { additionsFor } from "./playing.tsx";

/** A level of a published pack. `number` counts from 1. */
export async function findInPublished(id: string, number: number): Promise<Found> {
  const [{ pack }, additions] = await Promise.all([
    loadPack(id),
    additionsFor({ shelf: "packs", id }, number - 1),
  ]);
  return { ...await inPack(pack, id, number, "published"), ...additions, remixable: true };
}
