/** The title of a Blocks level that the page makes. It is stored and shared, so it holds every language. */
export const QUICK_WORDING = {
  title: "Quick play",
  translations: { es: { title: "Partida rápida" }, zh: { title: "快速游戏" } },
} as const;
