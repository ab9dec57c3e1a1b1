import type { Game } from "../core/game.ts";

// Not built yet.
export default {} as Game;
