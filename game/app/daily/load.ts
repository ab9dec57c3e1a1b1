import { loadMessages } from "../../ui/words/language.ts";
import { loadLaterStyles } from "../later_styles.ts";

/** The screens of the dailies load on demand, as one script. */
export async function loadDailies(): Promise<typeof import("./screens.tsx")> {
  return (await Promise.all([import("./screens.tsx"), loadLaterStyles(), loadMessages("daily")]))[
    0
  ];
}
