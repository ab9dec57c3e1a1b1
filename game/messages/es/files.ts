import type english from "../en/files.ts";
import type { Translation } from "../entry.ts";

export default {} satisfies Translation<typeof english>;
