import { withStylesAndWords } from "../later_styles.ts";

export function loadCommunity(): Promise<typeof import("./screens.ts")> {
  return withStylesAndWords(import("./screens.ts"), "community");
}
