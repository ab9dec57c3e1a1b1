import type english from "../en/app.ts";
import type { Translation } from "../entry.ts";

export default {} as Translation<typeof english>;
