import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { linkLevel } from "../../../game/link/new_level.ts";
import { loadTileArt, tilePainter } from "../../../game/link/view/drawing/tiles.ts";
import type { LookNames } from "../../../game/link/view/looks/choice.ts";
import { paletteOf } from "../../../game/ui/canvas/palette.ts";
import { useAsync } from "../../../game/ui/page/use_async.ts";

/** In pixels of the canvas. CSS sets the size that it is shown at. */
const SIZE = { width: 400, height: 250 };

/** A few marks, and the side of their cells: small ones leave a place in view. */
const SAMPLES = {
  place: { rows: ["A#%B"], cell: 58 },
  tileSet: { rows: ["ABCD", "EKSc"], cell: 92 },
};

/** A place and a tile set, with the stress on one of them. */
export function Preview({ place, tileSet, of }: LookNames & { of: keyof LookNames }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { value: art } = useAsync(
    () => loadTileArt(linkLevel([], { format: 2, theme: place, tiles: tileSet })),
    [place, tileSet],
  );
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
