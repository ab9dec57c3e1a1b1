import { useMemo } from "preact/hooks";
import { useAsync } from "../../../ui/page/use_async.ts";
import type { LinkLevel } from "../../types.ts";
import { type LinkTheme, loadTileArt } from "../drawing/tiles.ts";
import { keyOf, playedLooks } from "./choice.ts";

/** The theme that a board is played in. It keeps its last looks until newly chosen ones have loaded. */
export function useChosenLooks(theme: LinkTheme, level: LinkLevel): LinkTheme {
  const wanted = keyOf(playedLooks(level));
  const { value: loaded } = useAsync(
    async () => wanted === theme.art.looks.key ? theme.art : await loadTileArt(level, "play"),
    [wanted, theme, level],
  );
  const last = useMemo(() => ({ art: theme.art }), [theme, level]);
  const art = last.art = loaded ?? last.art;
  return useMemo(() => ({ ...theme, art }), [theme, art]);
}
