/** Faces in one ink, for players who cannot go by colour: 26 solid shapes, then their outlines. */
import { message } from "../../../../core/message.ts";
import { loadMessages } from "../../../../ui/words/language.ts";
import { fill, line, ring } from "../../../../ui/painting/paint.ts";
import type { TileSet } from "../types.ts";

const INK = "#1c2733";

const SHAPES = [
  ["circle", ring(50, 50, 40)],
  ["triangle", "M50 9L94 87H6Z"],
  ["star", "M50 5L62 36L95 38L69 59L78 92L50 73L22 92L31 59L5 38L38 36Z"],
  ["plus", "M38 7H62V38H93V62H62V93H38V62H7V38H38Z"],
  ["moon", "M62 7A44 44 0 1 0 88 76A38 38 0 0 1 62 7Z"],
  ["square", "M14 14H86V86H14Z"],
  ["lightning", "M62 4L18 57H44L36 96L83 39H55Z"],
  ["heart", "M50 90C-22 42 20-12 50 28C80-12 122 42 50 90Z"],
  ["stripes", "M9 12H91V26H9ZM9 43H91V57H9ZM9 74H91V88H9Z"],
  ["hourglass", "M17 8H83L55 50L83 92H17L45 50Z"],
  ["dots", ring(26, 26, 16) + ring(74, 26, 16) + ring(26, 74, 16) + ring(74, 74, 16)],
  ["arrow", "M6 38H52V14L95 50L52 86V62H6Z"],
  ["arch", "M9 88V50A41 41 0 0 1 91 50V88H67V50A17 17 0 0 0 33 50V88Z"],
  ["diamond", "M50 4L81 50L50 96L19 50Z"],
  ["steps", "M8 90V63H36V36H64V9H92V90Z"],
  ["wave", "M5 44Q27 12 50 38T95 34V58Q73 88 50 62T5 68Z"],
  ["crown", "M14 82L6 24L31 47L50 14L69 47L94 24L86 82Z"],
  ["flag", "M16 6L90 32L28 56V95H16Z"],
  ["bowl", "M5 32H95A45 45 0 0 1 5 32Z"],
  ["chevrons", "M10 8L50 30L90 8V28L50 50L10 28ZM10 50L50 72L90 50V70L50 93L10 70Z"],
  ["keyhole", "M39 52A24 24 0 1 1 61 52L74 93H26Z"],
  ["pinwheel", "M50 50V5L78 24ZM50 50H95L76 78ZM50 50V95L22 76ZM50 50H5L24 22Z"],
  ["fish", "M95 50Q64 6 27 42L6 24V76L27 58Q64 94 95 50Z"],
  ["cross", "M24 9L50 35L76 9L91 24L65 50L91 76L76 91L50 65L24 91L9 76L35 50L9 24Z"],
  ["house", "M50 7L95 48H82V91H60V64H40V91H18V48H5Z"],
  ["drop", "M50 4Q80 44 80 63A30 30 0 0 1 20 63Q20 44 50 4Z"],
] as const;

const shapes: TileSet = {
  paintFace(pen, index): void {
    const [, path] = SHAPES[index % SHAPES.length];
    pen.shadowColor = "transparent";
    if (index < SHAPES.length) fill(pen, INK, path);
    line(pen, INK, index < SHAPES.length ? 4 : 6, path);
  },
  loadNames: () => loadMessages("looks"),
  nameOf(index) {
    const shape = message(`looks.shape-${SHAPES[index % SHAPES.length][0]}`);
    return index < SHAPES.length ? shape : message("looks.outline", { shape });
  },
};

export default shapes;
