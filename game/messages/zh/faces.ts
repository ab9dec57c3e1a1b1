import type english from "../en/faces.ts";
import type { Translation } from "../entry.ts";

export default {
  title: "牌面",
} satisfies Translation<typeof english>;
