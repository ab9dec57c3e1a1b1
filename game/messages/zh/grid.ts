import type english from "../en/grid.ts";
import type { Translation } from "../entry.ts";

export default {} satisfies Translation<typeof english>;
