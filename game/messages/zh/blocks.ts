import type english from "../en/blocks.ts";
import type { Translation } from "../entry.ts";

export default {} satisfies Translation<typeof english>;
