/** The parts of a card that are not words. */
import { encode } from "uqr";
import type { Palette } from "../../../../ui/canvas/palette.ts";
import { fillRounded, type Pen } from "../../../../ui/canvas/shapes.ts";
import type { ScreenPoint } from "../../../../ui/canvas/stage.ts";

/** A faint sunburst. */
export function drawRays(pen: Pen, { x, y }: ScreenPoint, reach: number, palette: Palette): void {
  const rays = 22;
  const glow = pen.createRadialGradient(x, y, 0, x, y, reach);
  glow.addColorStop(0, palette.text);
  glow.addColorStop(1, "#fff0");
  pen.save();
  pen.beginPath();
  for (let ray = 0; ray < rays; ray++) {
    const angle = 2 * Math.PI * (ray + 0.25) / rays;
    pen.moveTo(x, y);
    pen.arc(x, y, reach, angle, angle + Math.PI / rays);
  }
  pen.fillStyle = glow;
  pen.globalAlpha = 0.11;
  pen.fill();
  pen.restore();
}

/** They hang from the picture, which ends at `y`, and so cover none of its level. */
export function drawStars(
  pen: Pen,
  { x, y }: ScreenPoint,
  count: number,
  tint: string,
  palette: Palette,
): void {
  for (const side of [-1, 1, 0]) {
    const radius = side ? 62 : 82;
    pen.save();
    pen.translate(x + side * 165, y + (side ? 88 : 74));
    pen.rotate(side * 0.22);
    pen.beginPath();
    for (let point = 0; point < 10; point++) {
      const [angle, reach] = [point * Math.PI / 5, point % 2 ? radius * 0.5 : radius];
      pen.lineTo(reach * Math.sin(angle), -reach * Math.cos(angle));
    }
    pen.closePath();
    const gold = pen.createLinearGradient(0, -radius, 0, radius);
    gold.addColorStop(0, "#ffe9a3");
    gold.addColorStop(0.6, palette.accent);
    const earned = side + 2 <= count;
    pen.lineJoin = "round";
    pen.lineWidth = 36;
    pen.strokeStyle = tint;
    pen.stroke();
    pen.lineWidth = earned ? 14 : 8;
    pen.strokeStyle = earned ? gold : palette.muted;
    pen.fillStyle = earned ? gold : tint;
    pen.fill();
    pen.stroke();
    pen.restore();
  }
}

export function drawQrCode(pen: Pen, address: string, { x, y }: ScreenPoint, side: number): void {
  const { size, data } = encode(address, { border: 3 });
  // Whole pixels keep the squares sharp.
  const square = Math.floor(side / size);
  const inset = Math.floor((side - size * square) / 2);
  fillRounded(pen, { x, y, width: side, height: side }, 18, "#fff");
  pen.fillStyle = "#000";
  data.forEach((squares, row) =>
    squares.forEach((dark, column) =>
      dark && pen.fillRect(x + inset + column * square, y + inset + row * square, square, square)
    )
  );
}
