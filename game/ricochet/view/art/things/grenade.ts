import { box, FULL_CIRCLE, INK, oval, paint, type Pen, stroke, through } from "../pen.ts";
import { burst } from "./props.ts";

/** Round the origin, fuse up. It is drawn a little larger than it is, to show on a phone. */
export function drawGrenade(pen: Pen, colour = "#4f7a3c"): void {
  through(pen, 0, 0.2, 0.02, 0.32, 0.1, 0.38);
  stroke(pen, "#f2d294", 0.05);
  box(pen, 0, 0.2, 0.13, 0.1);
  paint(pen, "#b9c6d6", 0.03);
  oval(pen, 0, 0, 0.18);
  paint(pen, colour, 0.045);
  oval(pen, -0.06, 0.06, 0.05);
  paint(pen, "#ffffffb0", 0);
}

/** `left` is the share of its fuse that has yet to burn, which a ring round it shows. */
export function drawLitGrenade(pen: Pen, radians: number, left: number): void {
  pen.beginPath();
  pen.arc(0, 0, 0.48, Math.PI / 2, Math.PI / 2 + left * FULL_CIRCLE);
  stroke(pen, `${INK}80`, 0.12);
  stroke(pen, left < 0.3 ? "#ff6a4a" : "#fff3b8", 0.065);
  pen.rotate(radians);
  drawGrenade(pen, left < 0.3 ? "#e8382f" : undefined);
  pen.translate(0.1, 0.38);
  pen.rotate(left * 20);
  burst(pen, 0.16, 6);
  paint(pen, "#ffcf4d", 0);
}
