/**
 * The titles of the levels that the page makes. Such a level is stored and shared, so it holds its
 * title in every language at once. The areas, which load one language, cannot give that.
 */
export const QUICK_TITLE = {
  title: "Quick game",
  translations: { es: { title: "Partida rápida" }, zh: { title: "快速游戏" } },
};

export const DAILY_TITLE = {
  title: "Daily board",
  translations: { es: { title: "Tablero del día" }, zh: { title: "每日一局" } },
};
