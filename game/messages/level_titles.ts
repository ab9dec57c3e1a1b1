/**
 * The titles of the levels that the page makes. Such a level is stored and shared, so it holds its
 * title in every language at once. The areas, which load one language, cannot give that.
 */
import { wordedAs } from "./phrase.ts";

export const QUICK_TITLE = wordedAs({ en: "Quick game", es: "Partida rápida", zh: "快速游戏" });
export const QUICK_BLOCKS_TITLE = wordedAs({
  en: "Quick play",
  es: "Partida rápida",
  zh: "快速游戏",
});
export const DAILY_TITLE = wordedAs({ en: "Daily board", es: "Tablero del día", zh: "每日一局" });
