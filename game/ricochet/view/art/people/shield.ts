import { box, oval, paint, type Pen, through } from "../pen.ts";

/** A steel plate from head to foot, for a bandit at the origin who holds it to the right. */
export function drawShield(pen: Pen): void {
  through(pen, 0.24, -0.88, 0.24, 0.98, 0.46, 0.98);
  pen.quadraticCurveTo(0.8, 0, 0.46, -0.88);
  pen.closePath();
  paint(pen, "#8fb0d4", 0.06);
  through(pen, 0.44, 0.9);
  pen.quadraticCurveTo(0.74, 0, 0.44, -0.8);
  pen.quadraticCurveTo(0.56, 0, 0.44, 0.9);
  paint(pen, "#f0f8ff", 0);
  box(pen, 0.33, 0.05, 0.12, 1.8);
  paint(pen, "#4c648c", 0);
  for (const y of [-0.62, -0.18, 0.28, 0.72]) {
    oval(pen, 0.33, y, 0.045);
    paint(pen, "#ffd75e", 0);
  }
}
