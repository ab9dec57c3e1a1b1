import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fieldsSince } from "../../../game/core/versions.ts";
import { LINK_PLACES, type LinkPlaceName } from "../../../game/link/places.ts";
import { linkLevel } from "../../../game/link/new_level.ts";
import { TILE_SETS, type TileSetName } from "../../../game/link/tile_sets.ts";
import type { LinkLevel } from "../../../game/link/types.ts";
import { loadTileArt, tilePainter } from "../../../game/link/view/drawing/tiles.ts";
import { paletteOf } from "../../../game/ui/canvas/palette.ts";
import { useAsync } from "../../../game/ui/page/use_async.ts";

export interface LookNames {
  theme: LinkPlaceName;
  tiles: TileSetName;
}

/** Those that a level is shown in: an unknown name stands for the default. */
export function lookNamesOf(level: LinkLevel): LookNames {
  const { theme, tiles } = fieldsSince(2, level, level);
  return {
    theme: LINK_PLACES.find((name) => name === theme) ?? LINK_PLACES[0],
    tiles: TILE_SETS.find((name) => name === tiles) ?? TILE_SETS[0],
  };
}

/** In pixels of the canvas. CSS sets the size that it is shown at. */
const SIZE = { width: 400, height: 250 };

/** A few marks, and the side of their cells: small ones leave a place in view. */
const SAMPLES = {
  theme: { rows: ["A#%B"], cell: 58 },
  tiles: { rows: ["ABCD", "EKSc"], cell: 92 },
};

/** A place and a tile set, with the stress on one of them. */
export function Preview({ theme, tiles, of }: LookNames & { of: keyof LookNames }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { value: art } = useAsync(() => loadTileArt(linkLevel([], { format: 2, theme, tiles })), [
    theme,
    tiles,
  ]);
  useLayoutEffect(() => {
    if (!art) return;
    const pen = canvas.current!.getContext("2d")!;
    const { rows, cell } = SAMPLES[of];
    pen.save();
    art.looks.place.paintBackdrop(pen, SIZE);
    pen.restore();
    const paint = tilePainter(pen, cell, { art, palette: paletteOf(canvas.current!) });
    const [left, top] = [SIZE.width - rows[0].length * cell, SIZE.height - rows.length * cell];
    rows.forEach((row, y) =>
      [...row].forEach((mark, x) => paint(mark, left / 2 + x * cell, top / 2 + y * cell))
    );
  }, [art, of]);
  return <canvas ref={canvas} class="look-preview" {...SIZE} aria-hidden="true" />;
}
