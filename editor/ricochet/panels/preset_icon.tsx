import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import type { Thing } from "../../../game/ricochet/things/things.ts";
import type { Art } from "../../../game/ricochet/view/art/figures.ts";
import { drawThings } from "../../../game/ricochet/view/art/picture.ts";

const ICON_PIXELS = 72;

export function PresetIcon({ thing, art }: { thing: Thing; art: Art }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { reachX, reachY } = shapeOf(thing);
    const scale = ICON_PIXELS / 2 / (Math.max(reachX, reachY, 0.6) + 0.18);
    const pen = canvas.current!.getContext("2d")!;
    pen.setTransform(scale, 0, 0, -scale, ICON_PIXELS / 2, ICON_PIXELS / 2);
    drawThings(pen, [thing], { aim: 31_000 }, art);
  }, [thing]);
  return (
    <canvas
      ref={canvas}
      class="preset-icon"
      width={ICON_PIXELS}
      height={ICON_PIXELS}
      aria-hidden="true"
    />
  );
}
