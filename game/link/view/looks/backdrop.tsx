import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { createStage } from "../../../ui/canvas/stage.ts";
import type { Place } from "./types.ts";

/** The place behind a board. It has a canvas of its own, so that play never paints it again. */
export function Backdrop({ place }: { place: Place }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => createStage(canvas.current!, place.paintBackdrop, { still: true }).dispose,
    [place],
  );
  return <canvas ref={canvas} class="link-backdrop" aria-hidden="true" />;
}
