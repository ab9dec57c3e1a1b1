/** A silver mine. There is no sky: lamps light it, and rock lies above and below. */
import type { Random } from "../../../core/random.ts";
import { at, box, fade, fill, line, oval } from "../../../ui/painting/paint.ts";
import { glow } from "../../../ui/painting/scenery.ts";
import type { Pen } from "../art/pen.ts";
import { drawBandolier, drawBraces, gangOf } from "../art/people/bandits.ts";
import { bowler, minersHelmet, slouchHat, woollenCap } from "../art/people/hats.ts";
import { along, band, blocks, evenly, ridge, rolling, strewn } from "./landscape.ts";
import { type Outlook, type Place } from "./place.ts";

const FACETS = [
  "M-1.5-.3L-.8 .8 .7 .9 1.5 0 .9-.8-.7-.9",
  "M-1.3 .4L0 1 1.4 .5 1.1-.7-.9-.8",
];

/** About how far apart the galleries are, one above another. */
const STOREY = 8.5;

function paintBackdrop(pen: Pen, outlook: Outlook): void {
  const { height, seed } = outlook;
  // The rock above hides the rest.
  const room = { ...outlook, top: height };
  band(pen, fade(pen, 0, height, ["#54403f", "#43343f", "#332a3c"]), room, -0.1, height);
  strewn(room, 1, [2.3, 0, height], (x, y, random) => paintFacet(pen, x, y, random));
  const storeys = Math.max(1, Math.round(height / STOREY));
  for (let storey = storeys - 1; storey >= 0; storey--) {
    at(pen, [0, storey * height / storeys], () => paintGallery(pen, room, storey));
  }
  for (const [colour, stream, reach] of [["#3d303c", 2, 2.6], ["#332938", 3, 1.4]] as const) {
    ridge(
      pen,
      colour,
      room,
      [height + 1],
      (x) => height - reach * (0.3 + rolling(x, 9, seed + stream) * 0.15),
    );
    along(room, stream, 1.5, (x, random) => {
      fill(
        pen,
        colour,
        `M${x - 0.7} ${height}L${x} ${height - reach * (0.4 + random() * 0.8)}l.7 ${reach}`,
      );
    });
  }
}

function paintFacet(pen: Pen, x: number, y: number, random: Random): void {
  const shape = FACETS[Math.floor(random() * FACETS.length)];
  at(pen, [x, y, 0.45 + random() * 0.5, random() - 0.5], () => {
    fill(pen, random() < 0.5 ? "#ffe0c00b" : "#10081812", shape);
  });
}

/** A row of tunnel mouths and lamps. An upper one stands on no ledge, which would look solid. */
function paintGallery(pen: Pen, room: Outlook, storey: number): void {
  along(room, 10 + storey, 11, (_, random, slot) => {
    const x = slot * 11 + storey % 2 * 5.5 + room.seed % 4 + 2;
    const y = storey === 0 ? 0 : random() * 1.5 - 0.5;
    if (storey === 0) at(pen, [x, y], () => paintTunnel(pen, slot % 2 === 0));
    else at(pen, [x, y + 1.5, 0.8 + random() * 0.4], () => paintGrotto(pen));
    at(pen, [x + 5.2, y + 4.6 + random(), 0.85], () => paintLamp(pen));
    if (storey === 0) at(pen, [x + 4 + random() * 3, 0, 0.7], () => paintCrystals(pen));
  });
}

/** Sets of pit props, each smaller and darker than the last. */
function paintTunnel(pen: Pen, hasCart: boolean): void {
  fill(pen, "#382c36", "M-3.4 0L-3.1 3.6-2 5.3 0 5.8 2.2 5.2 3.2 3.4 3.5 0");
  [["#5e463c", "#30262f"], ["#4d3a37", "#2a212c"], ["#3e3033", "#231c28"]].forEach(
    ([timber, dark], depth) => {
      at(pen, [0, depth * 0.45, 0.7 ** depth], () => {
        fill(pen, dark, "M-2.4 0L-2.1 4.2H2.1L2.4 0");
        line(
          pen,
          timber,
          0.38,
          "M-2.4 0L-2.1 4.2M2.4 0L2.1 4.2M-2.5 4.2H2.5M-2.1 3.2L-1.2 4.2M2.1 3.2L1.2 4.2",
        );
      });
    },
  );
  glow(pen, "#ffb050", [0, 1.8, 1.6, 0.4]);
  line(pen, "#6a585860", 0.09, "M-1.1 0L-.2 1.2M1.1 0L.2 1.2M-1.1 .2H1.1M-.8 .55H.8M-.5 .9H.5");
  if (!hasCart) return;
  fill(pen, "#6a6c80", "M-.7 1.6L-.4 2 0 1.9 .3 2.1 .7 1.6");
  fill(pen, "#463c4c", "M-.85 1.65H.85L.6 .7H.5V.5H.3V.7H-.3V.5H-.5V.7H-.6");
}

function paintGrotto(pen: Pen): void {
  fill(
    pen,
    "#2a243660",
    "M-3 0L-2.6 1.8-1.6 2.4-1.3 1.7-1 2.9 .6 3.1 1 2.2 1.4 2.8 2.6 1.7 3 .2 1.6-.7-1.4-.8",
  );
  at(pen, [-0.5, -0.6, 0.8], () => paintCrystals(pen));
  at(pen, [1.2, -0.5, -0.45], () => paintCrystals(pen));
}

function paintCrystals(pen: Pen): void {
  glow(pen, "#50d0d8", [0, 0.8, 3.2, 0.2]);
  for (const [x, size, lean] of [[-0.4, 0.7, 0.55], [0.4, 0.8, -0.45], [0, 1.1, 0.05]]) {
    at(pen, [x, 0, size, lean], () => {
      fill(pen, "#4a6c7a", "M-.2 0L-.3 1.2 0 1.7 .3 1.2 .2 0");
      fill(pen, "#5c8890", "M-.2 0L-.3 1.2 0 1.7V0");
    });
  }
}

function paintLamp(pen: Pen): void {
  glow(pen, "#ff9c3c", [0, 0, 9.5, 0.55]);
  glow(pen, "#ffe2a0", [0, 0, 2.2, 0.8]);
  line(pen, "#8a5c38", 0.08, "M0 .5V.85Q0 1.1-.3 1.05");
  oval(pen, "#fff4cc", [0, 0, 0.27, 0.38]);
  fill(pen, "#c08c50", "M-.32 .28L0 .58 .32 .28ZM-.22-.3H.22L.3-.48H-.3");
}

function paintOutside(pen: Pen, outlook: Outlook): void {
  const { left, right, bottom, top, height } = outlook;
  pen.save();
  pen.beginPath();
  pen.rect(left, bottom, right - left, top - bottom);
  pen.rect(left, 0, right - left, height);
  pen.clip("evenodd");
  band(pen, "#382c3a", outlook, bottom, top);
  strewn(outlook, 4, [1.8, bottom, top], (x, y, random) => {
    if (y > 1 && y < height - 1) return;
    paintFacet(pen, x, y, random);
    if (random() > 0.14) return;
    const ore = random() < 0.6 ? "#b8d0e8d0" : "#ffc860d0";
    for (const [across, up, size] of [[0, 0, 0.22], [0.55, 0.2, 0.12], [0.3, -0.35, 0.09]]) {
      at(pen, [x + across, y + up, size, across], () => fill(pen, ore, FACETS[1]));
    }
  });
  pen.restore();
  band(pen, "#4a3a3c", outlook, -0.5, 0);
  evenly(outlook, 0.9, (x) => box(pen, "#8a5c3c", [x, -0.36, 0.42, 0.22, 0.04]));
  band(pen, "#a8adba", outlook, -0.16, 0);
}

const mine: Place = {
  paintBackdrop,
  paintOutside,
  shade: "#120c1860",
  wall: {
    coping: "#f2dcb4",
    paintTile(pen): void {
      blocks(pen, {
        mortar: "#4c4658",
        faces: ["#8f8c9e", "#9c96a2", "#827f94", "#a49ca0"],
        rows: [[3, 2, 3, 2], [2, 4, 3], [3, 2, 2, 3], [4, 3, 2], [2, 3, 3]],
        gap: 0.06,
        round: 0.2,
      });
    },
  },
  beam: { face: "#78829c", light: "#b8c0d0", bolt: "#2c2838" },
  gang: gangOf({
    hats: [minersHelmet, slouchHat, minersHelmet, woollenCap, bowler],
    shirts: ["#8fa84c", "#a878c0", "#d8745c"],
    legs: "#9890a4",
    chests: [drawBraces, drawBandolier],
  }),
};

export default mine;
