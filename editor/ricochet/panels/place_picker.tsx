import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { message } from "../../../game/core/message.ts";
import { RICOCHET_PLACES, type RicochetPlaceName } from "../../../game/ricochet/places.ts";
import type { RicochetLevel, Thing } from "../../../game/ricochet/things/things.ts";
import { loadArt } from "../../../game/ricochet/view/art/art.ts";
import { drawPicture } from "../../../game/ricochet/view/art/picture.ts";
import { placeNameOf } from "../../../game/ricochet/view/places/places.ts";
import { paletteOf } from "../../../game/ui/canvas/palette.ts";
import { useAsync } from "../../../game/ui/page/use_async.ts";
import type { EditorHost } from "../../game_editor.ts";
import { LookButton, type Picker } from "../../looks/look_picker.tsx";

/** In pixels of the canvas. CSS sets the size that it is shown at. */
const SIZE = { width: 480, height: 300 };

const SAMPLE: Thing[] = [
  { type: "hero", x: 1.2, y: 0.9 },
  { type: "wall", x: 10.5, y: 1, w: 3, h: 2, angle: 0 },
  { type: "bandit", x: 10.5, y: 2.9 },
];

export function PlacePicker({ host }: { host: EditorHost<RicochetLevel> }): VNode {
  const picker: Picker<RicochetPlaceName> = {
    title: "ricochet.place",
    names: RICOCHET_PLACES,
    chosen: () => placeNameOf(host.level.value),
    choose: (theme) => host.edit({ theme }),
    labelOf: (name) => message(`ricochet.place-${name}`),
    previewOf: (theme) => <Preview level={host.level.peek()} theme={theme} />,
  };
  return (
    <div class="look-buttons">
      <LookButton picker={picker} />
    </div>
  );
}

/** A small room in a place. It takes from `level` only the fields that it has no use for. */
function Preview({ level, theme }: { level: RicochetLevel; theme: RicochetPlaceName }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const room: RicochetLevel = {
    ...level,
    format: 2,
    title: "",
    theme,
    size: [12, 6.7],
    objects: SAMPLE,
  };
  const { value: art } = useAsync(() => loadArt(room), [theme]);
  useLayoutEffect(() => {
    const element = canvas.current!;
    if (art) {
      drawPicture(element.getContext("2d")!, room, SIZE, { art, palette: paletteOf(element) });
    }
  }, [art]);
  return <canvas ref={canvas} class="look-preview" {...SIZE} aria-hidden="true" />;
}
