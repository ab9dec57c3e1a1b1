/** What the library's lists are narrowed to. An empty text narrows nothing. */
export interface Filter {
  game: string;
  text: string;
}

/** For the lists that are all at hand. The library searches the saved levels itself. */
export function passes(
  { game, text }: Filter,
  level: { game: string; title: string; author: string; description?: string },
): boolean {
  const words = folded(`${level.title}\n${level.author}\n${level.description ?? ""}`);
  return (!game || level.game === game) && words.includes(folded(text.trim()));
}

export function isNarrowed({ game, text }: Filter): boolean {
  return game !== "" || text.trim() !== "";
}

function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
