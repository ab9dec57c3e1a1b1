import type english from "../en/link.ts";
import type { Translation } from "../entry.ts";

export default {} satisfies Translation<typeof english>;
