import type english from "../en/faces.ts";
import type { Translation } from "../entry.ts";

export default {
  title: "Caras",
} satisfies Translation<typeof english>;
