import { withStylesAndWords } from "../later_styles.ts";

/** The screens of the dailies load on demand, as one script. */
export function loadDailies(): Promise<typeof import("./screens.tsx")> {
  return withStylesAndWords(import("./screens.tsx"), "daily");
}
