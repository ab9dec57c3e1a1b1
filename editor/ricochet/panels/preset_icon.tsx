import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Thing } from "../../../game/ricochet/things/things.ts";
import type { Art } from "../../../game/ricochet/view/art/art.ts";
import { drawThings } from "../../../game/ricochet/view/art/picture.ts";
import { hullOf } from "../model/transforms.ts";

const ICON_PIXELS = 96;

export function PresetIcon({ things, art }: { things: Thing[]; art: Art }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { x, y, reachX, reachY } = hullOf(things);
    const scale = ICON_PIXELS / 2 / (Math.max(reachX, reachY, 0.35) + 0.3);
    const pen = canvas.current!.getContext("2d")!;
    pen.resetTransform();
    pen.clearRect(0, 0, ICON_PIXELS, ICON_PIXELS);
    pen.setTransform(scale, 0, 0, -scale, ICON_PIXELS / 2, ICON_PIXELS / 2);
    pen.translate(-x, -y);
    drawThings(pen, things, { aim: 31_000 }, art);
  }, [things]);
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
