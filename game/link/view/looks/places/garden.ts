/** A garden of raked sand and mossy rocks, under cherry blossom at dusk. */
import type { Pen } from "../../../../ui/canvas/shapes.ts";
import type { Size } from "../../../../ui/canvas/stage.ts";
import { around, at, box, fade, fill, line, oval, ring } from "../../../../ui/painting/paint.ts";
import { backdrop, glow, land, scatter } from "../../../../ui/painting/scenery.ts";
import { shattered } from "../painting/walls.ts";
import type { Place } from "../types.ts";

const garden: Place = {
  paintBackdrop: backdrop("#2a2030", [sky, wall, sand, ornaments, blossom]),
  paintWall: boulder,
  paintBrittleWall: (pen) =>
    shattered(pen, "#3d2018", () => {
      box(pen, "#c9764f", [0, 0, 100, 100]);
      for (let y = 10; y < 100; y += 26) {
        line(pen, "#964d33", 4, `M0 ${y}${"q12 16 25 0".repeat(4)}`);
      }
    }),
  tile: { face: "#fffcf7", edge: "#5fae8c", ink: "#23302a" },
  secondSide: { face: "#ffdde8", edge: "#d4809f", ink: "#46162a" },
};

export default garden;

/** Where the sand meets the wall. */
const groundOf = ({ height }: Size): number => height * 0.14 + 22;

function sky(pen: Pen, scene: Size): void {
  const { width, height } = scene;
  const top = groundOf(scene) - 9;
  box(pen, fade(pen, 0, top, ["#7c5c9e", "#d583a6", "#ffc6a4"]), [0, 0, width, height]);
  glow(pen, "#ffe2c0", [width * 0.56, top - 7, 26, 0.8]);
  oval(pen, "#fff0dc", [width * 0.56, top - 7, 5]);
  land(pen, "#b47ca6", scene, (x) => top - 4 + 2.5 * Math.sin(x / 9) + Math.sin(x / 4));
  at(pen, [width * 0.9 - 3, top], () => {
    line(pen, "#553c68", 0.4, "M0-14V-21");
    for (let storey = 0; storey < 4; storey++) {
      at(pen, [0, -storey * 4, 1 - storey * 0.13], () => {
        fill(pen, "#553c68", "M-3.5 1V-2Q-6-2-7.5-3.8Q-3-3.5 0-6.5Q3-3.5 7.5-3.8Q6-2 3.5-2V1");
        box(pen, "#ffd08a", [-0.6, -1.8, 1.2, 1.4]);
      });
    }
  });
  scatter(
    3,
    26,
    (x, y, size) => oval(pen, y > 0.5 ? "#6b5483" : "#7d5f90", [x * width, top + 1, 2 + size * 3]),
  );
}

function wall(pen: Pen, scene: Size): void {
  const { width } = scene;
  const top = groundOf(scene) - 9;
  box(pen, fade(pen, top, top + 9, ["#6e5870", "#b0929a", "#a78b94"]), [0, top, width, 9]);
  for (let x = 6; x < width; x += 17) box(pen, "#5d4252", [x, top, 0.9, 9]);
  box(pen, "#3f3550", [0, top - 0.5, width, 2.8]);
  for (let x = 0; x < width; x += 1.6) line(pen, "#5f5375", 0.6, `M${x} ${top}v2.2`);
  line(pen, "#e9a9a8", 0.3, `M0 ${top - 0.5}H${width}`);
}

function sand(pen: Pen, scene: Size): void {
  const { width, height } = scene;
  const ground = groundOf(scene);
  const grains = fade(pen, ground, height, ["#a8948c", "#968680", "#787070"]);
  const rake = (path: string, weight: number): void => {
    line(pen, "#3a2c4424", weight, path);
    at(pen, [0, -weight], () => line(pen, "#ffe6dc1e", weight, path));
  };
  box(pen, grains, [0, ground, width, height]);
  for (let y = ground + 1, gap = 0.9; y < height + 2; y += gap, gap = Math.min(2.4, gap * 1.04)) {
    rake(`M-2 ${y}q10 ${-gap / 2} 20 0${"t20 0".repeat(width / 20 + 1)}`, gap / 4);
  }
  box(pen, fade(pen, ground, ground + 5, ["#2a203066", "#2a203000"]), [0, ground, width, 5]);
  const islands = [[width - 5, ground + 8, 0.6], [7, height * 0.86, 1], [
    width - 9,
    height * 0.87,
    -1,
  ]];
  for (const [x, y, scale] of islands) {
    const size = Math.abs(scale);
    oval(pen, grains, [x, y, 22 * size, 9.5 * size]);
    for (let step = 11; step < 23; step += 2.7) {
      rake(ring(x, y, step * size, step * size * 0.43), size / 2);
    }
    at(pen, [x, y, scale], () => island(pen));
  }
}

function island(pen: Pen): void {
  oval(pen, "#35573f", [0, 0.4, 9.5, 3.6]);
  oval(pen, "#578050", [0, 0, 9, 3.1]);
  fill(pen, "#454459", "M-6 1L-5.5-5L-2-9.5L2-8L4 1Q-1 2.5-6 1");
  fill(pen, "#76708a", "M-2-9.5L2-8L4 1L.5 1.5L0-5Z");
  fill(pen, "#58546b", "M2 2L3-2L6-2.8L8 1Z");
  fill(pen, "#6f9a5a", "M-5.5-5L-2-9.5L1-8.4Q-2-7.5-2.5-6T-5.5-5");
}

function ornaments(pen: Pen, { width, height }: Size): void {
  at(pen, [width - 4.5, height * 0.87 + 1, 1.1], () => {
    glow(pen, "#ffb866", [0, -11, 15, 0.7]);
    fill(pen, "#575268", "M-3.5 0L-1.3-2V-7L-3.5-8V-9H3.5V-8L1.3-7V-2L3.5 0Z");
    box(pen, "#ffd98c", [-2, -12.5, 4, 3.5]);
    line(pen, "#464256", 0.6, "M-2.2-9V-13M0-9V-13M2.2-9V-13");
    fill(pen, "#464256", "M-5.5-13Q-2-13.5-.7-16A1.2 1.2 0 1 1 .7-16Q2-13.5 5.5-13L4.5-12H-4.5Z");
  });
  at(pen, [0, height * 0.86], () =>
    scatter(6, 4, (_, __, lean, index) => {
      const x = index * 1.7;
      for (let y = -index * 2; y < height * 0.72; y += 7.3) {
        const joint = [x + y * (lean - 0.4) * 0.04, -Math.max(y, 0) - 7, 1.1, 7, 0.3];
        box(pen, index % 2 ? "#4c7c54" : "#335c44", joint);
      }
      scatter(index, 9, (y, turn) =>
        at(pen, [x, -height * (0.15 + y * 0.5), 1, turn - 0.2], () =>
          fill(pen, "#48795a", "M0 0Q2.5-1 6 0Q2.5 .8 0 0")));
    }));
}

function blossom(pen: Pen, { width, height }: Size): void {
  const flower = (colour: string, place: number[]): void =>
    at(pen, place, () => {
      around(pen, 5, () => oval(pen, colour, [0.75, 0, 0.65, 0.5]));
      oval(pen, "#d9537f", [0, 0, 0.28]);
    });
  for (const [x, y, scale] of [[0, 0, 1], [width, -4, -0.7]]) {
    at(pen, [x, y, scale], () => {
      scatter(
        9,
        40,
        (along, out, size) =>
          oval(pen, "#e483ab90", [along * 36, out * (17 - along * 10), 1.5 + size * 2]),
      );
      line(pen, "#3a2434", 1.8, "M-1 13Q8 12 14 8T26 6");
      line(pen, "#3a2434", 0.7, "M26 6L33 8L41 5M8 11L13 16L20 17M14 8L16 1M22 6L28 12M4 12L6 3");
      scatter(
        10,
        90,
        (along, out, size, index) =>
          flower(["#f7a8c4", "#ffcfdf", "#ffeaf0"][index % 3], [
            along * 42,
            1 + out * (19 - along * 12),
            0.6 + size * 0.6,
            size * 9,
          ]),
      );
    });
  }
  scatter(
    11,
    46,
    (x, y, size) => oval(pen, "#ffc4d8b0", [x * width, y * height, 0.55, 0.3, size * 6]),
  );
}

function boulder(pen: Pen): void {
  const outline = "M4 24L20 4H76L96 20V80L82 96H16L4 82Z";
  line(pen, "#221f30", 6, outline);
  fill(pen, "#74748e", outline);
  fill(pen, "#9999b2", "M20 4H76L96 20L84 62L44 74L14 56L4 24Z");
  fill(pen, "#585870", "M96 20V80L82 96H40L44 74L84 62Z");
  fill(pen, "#5c8f4e", "M4 24L20 4H76L88 14Q76 30 62 22Q52 40 38 30Q24 48 4 38Z");
  fill(pen, "#84b562", "M12 20L22 7H60Q50 20 38 16Q26 28 12 20");
}
