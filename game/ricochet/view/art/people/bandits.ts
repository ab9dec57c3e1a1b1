/**
 * The gangs. Whatever else they wear, bandits scowl and have a red bandana, which nobody else has.
 * Each part is drawn for one who looks right, as in `costumes.ts`.
 */
import { box, INK, oval, paint, type Pen, polygon, stroke, through } from "../pen.ts";
import { type Costume, drawBelt, type Mood } from "./costumes.ts";

type Part = (pen: Pen) => void;

/** What a place's gang has to choose from. */
export interface Wardrobe {
  hats: Part[];
  shirts: string[];
  legs: string;
  chests: Part[];
}

const RED = "#e8382f";
const SKINS = ["#e8b384", "#b97a50", "#f4c9a4", "#d49a68"];
const FACES = [drawMasked, drawMoustached, drawPatched, drawBearded, drawMasked];
/** It shares no factor with the length of any list, so that the parts combine in many ways. */
const GANG_SIZE = 7;

export function gangOf({ hats, shirts, legs, chests }: Wardrobe): Costume[] {
  return Array.from({ length: GANG_SIZE }, (_, member) => {
    const pick = <Item>(items: Item[]): Item => items[member % items.length];
    return {
      shirt: pick(shirts),
      legs,
      skin: pick(SKINS),
      drawChest(pen): void {
        pick(chests)(pen);
        drawBelt(pen);
      },
      drawFace(pen, mood): void {
        if (mood !== "down") drawKnot(pen);
        pick(FACES)(pen);
        drawBrows(pen, mood);
      },
      drawHat: pick(hats),
    };
  });
}

function drawBrows(pen: Pen, mood: Mood): void {
  if (mood !== "calm") return;
  through(pen, -0.13, 0.13, 0.055, 0.05, 0.24, 0.13);
  stroke(pen, INK, 0.05);
}

/** Not for the fallen: under a head, it would look like blood. */
function drawKnot(pen: Pen): void {
  polygon(pen, -0.26, -0.15, -0.45, -0.02, -0.43, -0.27);
  paint(pen, RED, 0.04);
}

/** `top` is how far up the face it is pulled. */
function drawBandana(pen: Pen, top: number): void {
  polygon(pen, -0.3, top, 0.3, top, 0.26, top - 0.16, 0.06, top - 0.4, -0.25, top - 0.15);
  paint(pen, RED, 0.04);
}

function drawMasked(pen: Pen): void {
  drawBandana(pen, -0.05);
}

function drawMoustached(pen: Pen): void {
  drawBandana(pen, -0.2);
  through(pen, -0.18, -0.06);
  pen.bezierCurveTo(-0.12, -0.2, 0, -0.1, 0.06, -0.09);
  pen.bezierCurveTo(0.12, -0.1, 0.24, -0.2, 0.31, -0.06);
  stroke(pen, INK, 0.08);
}

function drawPatched(pen: Pen): void {
  through(pen, -0.27, -0.02, 0.15, 0.15);
  stroke(pen, INK, 0.035);
  oval(pen, -0.05, 0.04, 0.1);
  paint(pen, INK, 0);
  drawBandana(pen, -0.07);
}

function drawBearded(pen: Pen): void {
  drawBandana(pen, -0.24);
  polygon(pen, -0.28, -0.02, -0.1, -0.08, 0.29, -0.05, 0.24, -0.26, 0.06, -0.36, -0.18, -0.26);
  paint(pen, "#4a2c20", 0.035);
  box(pen, 0.07, -0.16, 0.2, 0.06, 0.03);
  paint(pen, "#fff", 0);
}

export function drawBandolier(pen: Pen): void {
  through(pen, -0.22, 0.28, 0.22, -0.18);
  stroke(pen, "#5a3420", 0.14);
  pen.setLineDash([0, 0.12]);
  stroke(pen, "#ffd75e", 0.07);
  pen.setLineDash([]);
}

export function drawWaistcoat(pen: Pen): void {
  polygon(pen, -0.27, 0.3, -0.1, 0.33, -0.04, -0.2, -0.27, -0.2);
  paint(pen, "#2f2733", 0);
  polygon(pen, 0.27, 0.3, 0.16, 0.33, 0.14, -0.2, 0.27, -0.2);
  paint(pen, "#2f2733", 0);
}

export function drawStripes(pen: Pen): void {
  pen.beginPath();
  for (const y of [-0.13, 0.03, 0.19]) pen.rect(-0.27, y, 0.54, 0.08);
  paint(pen, "#241c30", 0);
}

export function drawBraces(pen: Pen): void {
  pen.beginPath();
  for (const x of [-0.19, 0.12]) pen.rect(x, -0.2, 0.08, 0.54);
  paint(pen, "#3a2820", 0);
}
