import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GridStyle } from "../grid_game.ts";
import { EMPTY } from "../model/rows.ts";

/** Enough for the largest swatch on a dense screen. CSS sets the size that it is shown at. */
const PIXELS = 96;

/** A paint, as the game draws it. */
export function Swatch({ style, mark }: { style: GridStyle; mark: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext("2d")!;
    context.clearRect(0, 0, PIXELS, PIXELS);
    if (mark !== EMPTY) style.painter(context, PIXELS)(mark, 0, 0);
  }, [style, mark, style.art?.value]);
  const classes = mark === EMPTY ? "swatch hollow" : "swatch";
  return <canvas ref={canvas} class={classes} width={PIXELS} height={PIXELS} aria-hidden="true" />;
}
