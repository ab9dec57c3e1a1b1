/** What tells people apart. Each part is drawn for one who looks right. */
import { box, INK, oval, paint, type Pen, polygon, stroke, through } from "../pen.ts";
import { burst } from "../things/props.ts";

export type Mood = "calm" | "alarmed" | "down";

export interface Costume {
  shirt: string;
  legs: string;
  skin: string;
  /** Round the middle of the shirt, of the head, and of the hat's brim. */
  drawChest(pen: Pen): void;
  drawFace(pen: Pen, mood: Mood): void;
  drawHat(pen: Pen): void;
  /** Whether the hat stays on in a fall, as hair does. */
  keepsHat?: boolean;
  /** Whether the arms are hidden until they fall. */
  tied?: boolean;
}

export const HERO: Costume = {
  shirt: "#1fa596",
  legs: "#34508a",
  skin: "#f6c79a",
  drawChest(pen): void {
    drawBelt(pen);
    pen.translate(-0.07, 0.08);
    burst(pen, 0.15, 5);
    paint(pen, "#ffd75e", 0.025);
  },
  drawFace(pen): void {
    through(pen, -0.1, -0.15, 0, -0.1, 0.07, -0.08, 0.14, -0.1, 0.23, -0.15);
    stroke(pen, "#7a4524", 0.075);
  },
  drawHat: (pen) => drawStetson(pen, "#fff6e0", "#b5622f"),
};

export const HOSTAGE: Costume = {
  shirt: "#fdf6ec",
  legs: "#6aa9e0",
  skin: "#c98d62",
  drawChest(pen): void {
    for (const y of [-0.16, -0.02, 0.12]) {
      box(pen, 0, y, 0.7, 0.12, 0.06);
      paint(pen, "#d9a35c", 0.035);
    }
  },
  drawFace(pen, mood): void {
    oval(pen, 0.06, -0.14, 0.05, mood === "calm" ? 0.035 : 0.07);
    paint(pen, INK, 0);
  },
  drawHat(pen): void {
    through(pen, -0.33, -0.12);
    pen.bezierCurveTo(-0.36, 0.27, 0.36, 0.27, 0.33, -0.12);
    pen.quadraticCurveTo(0, 0.1, -0.33, -0.12);
    paint(pen, "#f7cf55");
  },
  keepsHat: true,
  tied: true,
};

export function drawBelt(pen: Pen): void {
  box(pen, 0, -0.24, 0.58, 0.11);
  paint(pen, "#6b3f26", 0.03);
  box(pen, 0.06, -0.24, 0.13, 0.13, 0.03);
  paint(pen, "#ffd75e", 0.03);
}

export function drawStetson(pen: Pen, felt: string, band: string): void {
  polygon(pen, -0.25, 0, -0.2, 0.27, -0.08, 0.28, 0, 0.23, 0.08, 0.28, 0.2, 0.27, 0.25, 0);
  paint(pen, felt);
  box(pen, 0, 0.08, 0.44, 0.07);
  paint(pen, band, 0);
  through(pen, -0.5, 0.12);
  pen.quadraticCurveTo(0, -0.04, 0.5, 0.12);
  pen.bezierCurveTo(0.42, -0.1, -0.42, -0.1, -0.5, 0.12);
  paint(pen, felt);
}
