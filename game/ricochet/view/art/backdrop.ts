/** Lays a place out round a room. */
import { paintSprite } from "../../../ui/canvas/sprites.ts";
import type { RicochetLevel } from "../../things/things.ts";
import type { Area, Place } from "../places/place.ts";
import type { Art } from "./art.ts";
import type { Pen } from "./pen.ts";

/** The area, in square metres, of a room whose backdrop has a metre to the unit. */
const USUAL_AREA = 32 * 18;

export function drawBackdrop(pen: Pen, level: RicochetLevel, shown: Area, place: Place): void {
  const [width, height] = level.size;
  const seed = seedOf(level);
  const unit = Math.sqrt(width * height / USUAL_AREA);
  pen.save();
  pen.beginPath();
  pen.rect(shown.left, shown.bottom, shown.right - shown.left, shown.top - shown.bottom);
  pen.clip();
  pen.save();
  pen.scale(unit, unit);
  place.paintBackdrop(pen, {
    left: shown.left / unit,
    right: shown.right / unit,
    bottom: shown.bottom / unit,
    top: shown.top / unit,
    width: width / unit,
    height: height / unit,
    seed,
  });
  pen.restore();
  place.paintOutside(pen, { ...shown, width, height, seed });
  pen.restore();
}

/** The pixels along the longer side of a backdrop that is kept. */
const KEPT_PIXELS = 1600;

/** For the editor, which draws a room anew at each pan, zoom and edit: paints once, then copies. */
export function copyBackdrop(pen: Pen, level: RicochetLevel, area: Area, art: Art): void {
  const [width, height] = [area.right - area.left, area.top - area.bottom];
  const [across, up] = [width, height].map((side) =>
    Math.ceil(KEPT_PIXELS * side / Math.max(width, height))
  );
  const kept = art.sprites(`backdrop ${level.size} ${seedOf(level)}`)(
    "",
    () =>
      paintSprite(across, up, (pen) => {
        pen.scale(across / width, up / height);
        pen.translate(-area.left, -area.bottom);
        drawBackdrop(pen, level, area, art.place);
      }),
  );
  pen.drawImage(kept, area.left, area.bottom, width, height);
}

/** Comes from the title alone, so that the scenery stays the same while a room is built. */
export function seedOf({ title }: RicochetLevel): number {
  return [...title].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) % 997, 0);
}
