import type { ShippedPack } from "../../library/shipped.ts";
import type { View } from "../../ui/view.ts";

/** The packs in their own order, but with those made wholly for this screen in front. */
export function inScreenOrder(packs: ShippedPack[], { suitsScreen }: View): ShippedPack[] {
  const suits = (pack: ShippedPack): number =>
    +pack.levels.every(({ level }) => suitsScreen?.(level));
  return packs.toSorted((a, b) => suits(b) - suits(a));
}
