/** The levels that come with Linkshot, as the build stores them for pages and server alike. */
import type { Level, Pack, Wording } from "../core/level.ts";

export interface ShippedLevel {
  id: string;
  /** Its `levelKey`, so that listing or playing it loads no schemas. */
  key: string;
  /**
   * With its defaults, but without its proof unless hints come from that. A page gives it only the
   * translations that it has shown.
   */
  level: Level;
  /** Whether `level` holds only its game, title and size. To draw or play it, load it by its id. */
  abridged?: boolean;
}

/**
 * An entry of the asset `<game>-packs`, which every visitor loads. The asset that `id` names is the
 * whole `Pack`.
 */
export type ShippedPack = Omit<Pack, "levels"> & { id: string; levels: ShippedLevel[] };

/** The asset `<game>-words-<language>`: by pack or level id, the translation of what the index holds. */
export type ShippedWords = Record<string, Wording>;
