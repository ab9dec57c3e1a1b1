/**
 * The titles of the Link levels that the page makes. Such a level is stored and shared, so it holds
 * its title in every language at once. The areas, which load one language, cannot give that.
 */
export const LINK_TITLES = {
  quick: { en: "Quick game", zh: "快速游戏", es: "Partida rápida" },
  daily: { en: "Daily board", zh: "每日一局", es: "Tablero del día" },
} as const;
