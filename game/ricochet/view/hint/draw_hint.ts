/** The gold line of a hint, and the ring that closes on the moment of a timed shot. */
import { clamp } from "../../../core/clamp.ts";
import type { SpriteCache } from "../../../ui/canvas/sprites.ts";
import type { Scene } from "../../physics/scene.ts";
import { stampWords } from "../art/words.ts";
import { INK, oval, type Pen, polyline, stroke } from "../art/pen.ts";
import { sightOf } from "../sight.ts";
import type { HintState } from "./hinter.ts";

const GOLD = "#ffd23e";
/** In metres. */
const REACH = 40;
/** In pixels. */
const MARK = 9;
const RING_PER_SECOND = 55;

/** `now` is the play time, and `pixel` is in metres. */
export function drawHint(
  pen: Pen,
  hint: HintState,
  scene: Scene,
  now: number,
  pixel: number,
  sprites: SpriteCache,
): void {
  if (hint.step !== "shown" || hint.afresh) return;
  const outlined = (width: number): void => {
    stroke(pen, INK, pixel * (width + 2));
    stroke(pen, GOLD, pixel * width);
  };
  // A timed second shot is shown beforehand, as there will be little time to find it.
  const shots = hint.shots.slice(0, hint.shots[1]?.after === undefined ? 1 : 2);
  pen.save();
  shots.forEach(({ aim }, index) => {
    const line = sightOf({ ...scene, fired: scene.fired + index }, aim, REACH, 1);
    const end = line.at(-1);
    if (!end) return;
    pen.globalAlpha = index === 0 ? 1 : 0.55;
    polyline(pen, line);
    outlined(index === 0 ? 2.5 : 1.5);
    oval(pen, end.x, end.y, MARK * pixel);
    outlined(2.5);
    if (index > 0) stampWords(pen, { text: "2", size: pixel * 14, colour: GOLD }, end, sprites);
    if (index > 0 || hint.due === undefined) return;
    oval(
      pen,
      end.x,
      end.y,
      (MARK + clamp((hint.due - now) / 1000, 0, 2) * RING_PER_SECOND) * pixel,
    );
    outlined(3);
  });
  pen.restore();
}
