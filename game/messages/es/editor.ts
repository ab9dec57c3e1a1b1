import type english from "../en/editor.ts";
import type { Translation } from "../entry.ts";

export default {} satisfies Translation<typeof english>;
