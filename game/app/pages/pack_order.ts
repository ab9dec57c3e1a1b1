import type { ShippedPack } from "../../library/shipped.ts";
import type { View } from "../../ui/view.ts";

/** The packs in their own order, but with those in front that are half or more made for this screen. */
export function inScreenOrder(packs: ShippedPack[], { suitsScreen }: View): ShippedPack[] {
  const suits = ({ levels }: ShippedPack): number =>
    +(levels.filter(({ level }) => suitsScreen?.(level)).length * 2 >= levels.length);
  return packs.toSorted((a, b) => suits(b) - suits(a));
}
