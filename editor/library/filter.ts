import { fold } from "../../game/library/listing.ts";

/** What the library's lists are narrowed to. An empty text narrows nothing. */
export interface Filter {
  game: string;
  text: string;
}

export interface ListProps {
  filter: Filter;
  /** Turns to the pack that is being gathered. */
  showBuilder(): void;
}

/** For the lists that are loaded whole. The library searches the saved levels itself. */
export function passes(filter: Filter, game: string, searchText: string): boolean {
  return (!filter.game || filter.game === game) && searchText.includes(fold(filter.text));
}

export function isNarrowed({ game, text }: Filter): boolean {
  return game !== "" || text.trim() !== "";
}
