import type english from "../en/looks.ts";
import type { Translation } from "../entry.ts";

export default {
  place: "场景",
} satisfies Translation<typeof english>;
