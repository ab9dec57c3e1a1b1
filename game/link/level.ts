import type { LevelFormat } from "../core/level.ts";

// Not built yet.
export default {} as LevelFormat;
