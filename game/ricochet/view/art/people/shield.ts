import { box, oval, paint, type Pen, through } from "../pen.ts";

/** A steel plate from head to foot, for a bandit at the origin who holds it to the right. */
export function drawShield(pen: Pen): void {
  through(pen, 0.27, -0.88, 0.27, 0.95, 0.44, 0.95);
  pen.quadraticCurveTo(0.72, 0, 0.44, -0.88);
  pen.closePath();
  paint(pen, "#b4c4d6", 0.06);
  through(pen, 0.42, 0.86);
  pen.quadraticCurveTo(0.66, 0, 0.42, -0.8);
  pen.quadraticCurveTo(0.5, 0, 0.42, 0.86);
  paint(pen, "#fff", 0);
  box(pen, 0.34, 0.035, 0.08, 1.76);
  paint(pen, "#6f8098", 0);
  for (const y of [-0.6, -0.2, 0.25, 0.68]) {
    oval(pen, 0.36, y, 0.04);
    paint(pen, "#ffd75e", 0);
  }
}
