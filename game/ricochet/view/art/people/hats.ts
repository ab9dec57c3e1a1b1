/** Bandits' hats, round the middle of the brim. None is pale, as the hero's is. */
import { box, oval, paint, type Pen, polygon, through } from "../pen.ts";
import { drawStetson } from "./costumes.ts";

const BLACK = "#352c3c";
const GOLD = "#d9b44a";

export function blackStetson(pen: Pen): void {
  drawStetson(pen, BLACK, GOLD);
}

export function brownStetson(pen: Pen): void {
  drawStetson(pen, "#6a4028", BLACK);
}

export function slouchHat(pen: Pen): void {
  polygon(pen, -0.26, 0, -0.14, 0.34, 0.1, 0.29, 0.25, 0);
  paint(pen, "#56503a");
  polygon(pen, -0.52, -0.1, -0.3, 0.07, 0.3, 0.08, 0.54, 0, 0.4, -0.04, -0.25, -0.02);
  paint(pen, "#56503a");
}

/** Starts a path: the crown of a round hat. */
function dome(pen: Pen, half: number, height: number): void {
  through(pen, half, 0, -half, 0);
  pen.bezierCurveTo(-half, height * 1.33, half, height * 1.33, half, 0);
}

function brim(pen: Pen, x: number, width: number, colour: string): void {
  box(pen, x, 0.02, width, 0.08, 0.04);
  paint(pen, colour, 0.04);
}

export function bowler(pen: Pen): void {
  dome(pen, 0.26, 0.3);
  paint(pen, "#4a3530");
  brim(pen, 0, 0.74, "#4a3530");
}

export function topHat(pen: Pen): void {
  polygon(pen, -0.21, 0, -0.25, 0.38, 0.25, 0.38, 0.21, 0);
  paint(pen, BLACK);
  box(pen, 0, 0.12, 0.4, 0.1);
  paint(pen, "#a850b0", 0);
  brim(pen, 0, 0.76, BLACK);
}

export function flatCap(pen: Pen): void {
  brim(pen, 0.2, 0.5, BLACK);
  oval(pen, 0, 0.12, 0.34, 0.13);
  paint(pen, "#5a6078");
}

export function minersHelmet(pen: Pen): void {
  dome(pen, 0.3, 0.28);
  paint(pen, "#c8702a");
  brim(pen, 0.04, 0.76, "#9c5020");
  oval(pen, 0.2, 0.17, 0.1);
  paint(pen, "#fff6b8", 0.04);
}

export function woollenCap(pen: Pen): void {
  oval(pen, -0.04, 0.3, 0.08);
  paint(pen, "#b8302c", 0.04);
  dome(pen, 0.28, 0.27);
  paint(pen, "#b8302c");
  box(pen, 0, 0.04, 0.62, 0.12, 0.05);
  paint(pen, "#80202a", 0.04);
}

export function tricorn(pen: Pen): void {
  through(pen, 0.5, 0, -0.5, 0);
  pen.bezierCurveTo(-0.2, 0.15, -0.3, 0.36, 0, 0.36);
  pen.bezierCurveTo(0.3, 0.36, 0.2, 0.15, 0.5, 0);
  paint(pen, BLACK);
  box(pen, 0, 0.04, 0.84, 0.04);
  paint(pen, GOLD, 0);
  oval(pen, 0, 0.21, 0.075);
  pen.rect(-0.04, 0.1, 0.08, 0.08);
  paint(pen, "#fff", 0);
}
