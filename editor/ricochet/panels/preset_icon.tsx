import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import type { Thing } from "../../../game/ricochet/things/things.ts";
import { drawThings } from "../../../game/ricochet/view/art/picture.ts";
import { type Preset, PRESETS } from "../model/presets.ts";

const ICON_PIXELS = 72;
/** Where a preset as it is placed would make a poor icon. */
const ICONS: Partial<Record<Preset, Thing>> = {
  wall: { ...PRESETS.wall.thing, w: 1.6, h: 1.6 },
  plank: { ...PRESETS.plank.thing, w: 2, h: 0.35, angle: 30 },
};

export function PresetIcon({ preset }: { preset: Preset }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const thing = ICONS[preset] ?? PRESETS[preset].thing;
    const { reachX, reachY } = shapeOf(thing);
    const scale = ICON_PIXELS / 2 / (Math.max(reachX, reachY, 0.6) + 0.18);
    const pen = canvas.current!.getContext("2d")!;
    pen.setTransform(scale, 0, 0, -scale, ICON_PIXELS / 2, ICON_PIXELS / 2);
    drawThings(pen, [thing], { aim: 31_000 });
  }, [preset]);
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
