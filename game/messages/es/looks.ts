import type english from "../en/looks.ts";
import type { Translation } from "../entry.ts";

export default {
  place: "Lugar",
} satisfies Translation<typeof english>;
