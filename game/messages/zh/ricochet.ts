import type english from "../en/ricochet.ts";
import type { Translation } from "../entry.ts";

export default {} satisfies Translation<typeof english>;
