/** The motion, sound and words of ice and brittle walls. */
import type { Cell } from "../../../core/level.ts";
import { playSound, type Sound } from "../../../ui/audio/sound.ts";
import type { Tone } from "../../../ui/audio/synth.ts";
import { easeOut } from "../../../ui/canvas/effects.ts";
import { fillRounded, type Pen } from "../../../ui/canvas/shapes.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import { announce } from "../../../ui/controls/notices.tsx";
import { t } from "../../../ui/words/language.ts";
import { cellOf, type Spot } from "../../board/grid.ts";
import { BRITTLE_MARK, ICE_MARK } from "../../board/marks.ts";
import { describeSpot, placeOf } from "../audio/speech.ts";
import { animate, type BoardEffect } from "../drawing/display.ts";
import { floater } from "../drawing/effects.ts";
import { onCells } from "../drawing/footprint.ts";
import { tilePainter } from "../drawing/tiles.ts";
import type { CoverChange, Table } from "../feedback.ts";
import { cellSize, centreOf } from "../layout.ts";

const tinkle = (hz: number, index: number): Tone => (
  { wave: "sine", hz, at: 0.05 + index * 0.045, length: 0.16, gain: 0.07 }
);
const rumble = (hz: number, index: number): Tone => (
  { wave: "noise", hz, at: 0.04 + index * 0.06, length: 0.13, gain: 0.24 }
);

const SOUNDS = {
  thaw: [
    { wave: "noise", hz: 5200, length: 0.1, gain: 0.14 },
    ...[3136, 2349, 3520, 2637].map(tinkle),
  ],
  freeze: [1568, 1976, 2637, 3520].map(tinkle),
  crumble: [
    { wave: "sine", hz: 130, toHz: 55, length: 0.3, gain: 0.3 },
    ...[700, 480, 320].map(rumble),
  ],
  rebuild: [320, 480, 700].map(rumble),
  knock: [2794, 2637].map(tinkle),
} satisfies Record<string, Sound>;

/** The corners of the shards round a cell's edge, in half cells from its middle. */
const RIM = [[-1, -1], [0.2, -1], [1, -1], [1, -0.1], [1, 1], [-0.3, 1], [-1, 1], [-1, 0.2]];
const SHATTER_MS = 460;
const MEND_MS = 260;

export function showCovers(table: Table, event: CoverChange, silent: boolean): string[] {
  const { display, state: { grid } } = table;
  const isUndo = event.type === "undo";
  const covers = [
    { mark: ICE_MARK, spots: event.thawed, sounds: [SOUNDS.thaw, SOUNDS.freeze] },
    { mark: BRITTLE_MARK, spots: event.broken, sounds: [SOUNDS.crumble, SOUNDS.rebuild] },
  ].filter(({ spots }) => spots.length > 0);
  if (isUndo) { for (const spot of event.broken) animate(display, spot, "appear"); }
  return covers.map(({ mark, spots, sounds }) => {
    const cells = spots.map((spot) => cellOf(grid, spot));
    display.effects.add(shards(mark, cells, isUndo));
    if (!silent) playSound(sounds[Number(isUndo)]);
    const params = { count: cells.length, places: cells.map(placeOf).join("; ") };
    if (mark === ICE_MARK) return t(isUndo ? "link.sayFrozen" : "link.sayThawed", params);
    return t(isUndo ? "link.sayRebuilt" : "link.sayBroken", params);
  });
}

export function showIced(table: Table, spot: Spot): void {
  const { display, state: { grid } } = table;
  animate(display, spot, "shake");
  display.effects.add(floater(t("link.refusedIced"), cellOf(grid, spot)), "refusal");
  playSound(SOUNDS.knock);
  announce(`${describeSpot(table, spot, false)} ${t("link.lessonIce")}`);
}

/** Cells fly apart, or together when `mending`. With reduced motion they fade, or glow. */
function shards(mark: string, cells: Cell[], mending: boolean): BoardEffect {
  return {
    ms: mending ? MEND_MS : SHATTER_MS,
    essential: true,
    footprint: (layout) => onCells(layout, cells, layout.scale * Math.max(1, layout.aspect) / 2),
    draw(pen, frame, progress, calm): void {
      const size = cellSize(frame.layout);
      const corner = { x: -size.width / 2, y: -size.height / 2 };
      const paintCell = tilePainter(pen, size, frame);
      const paint = (): void => paintCell(mark, corner.x, corner.y);
      const apart = mending ? 1 - progress : progress;
      pen.globalAlpha = calm ? 1 - progress : Math.min(1, 2 * (1 - apart));
      for (const cell of cells) {
        const { x, y } = centreOf(frame.layout, cell);
        pen.save();
        pen.translate(x, y);
        if (!calm) drawShards(pen, size, apart, paint);
        else if (mending) fillRounded(pen, { ...corner, ...size }, 6, "#ffffff99");
        else paint();
        pen.restore();
      }
    },
  };
}

function drawShards(pen: Pen, { width, height }: Size, apart: number, paint: () => void): void {
  const reach = Math.min(width, height) * 0.3;
  RIM.forEach(([x, y], index) => {
    const [nextX, nextY] = RIM[(index + 1) % RIM.length];
    const out = reach * easeOut(apart) / 2;
    pen.save();
    pen.translate((x + nextX) * out, (y + nextY) * out + 1.5 * reach * apart * apart);
    pen.rotate((index % 3 - 1) * 0.5 * apart);
    pen.scale(1 - 0.45 * apart, 1 - 0.45 * apart);
    pen.beginPath();
    pen.moveTo(width * 0.06, -height * 0.05);
    pen.lineTo(x * width / 2, y * height / 2);
    pen.lineTo(nextX * width / 2, nextY * height / 2);
    pen.clip();
    paint();
    pen.restore();
  });
}
