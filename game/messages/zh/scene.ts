import type english from "../en/scene.ts";
import type { Translation } from "../entry.ts";

export default {} satisfies Translation<typeof english>;
