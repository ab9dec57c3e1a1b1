import type english from "../en/server.ts";
import type { Translation } from "../entry.ts";

export default {} satisfies Translation<typeof english>;
