/** The room rides on a flat car, over a trestle in the mountains. An express runs beside it. */
import { around, at, box, fade, fill, line, oval, ring } from "../../../ui/painting/paint.ts";
import { INK, type Pen } from "../art/pen.ts";
import {
  drawBandolier,
  drawBraces,
  drawStripes,
  drawWaistcoat,
  gangOf,
} from "../art/people/bandits.ts";
import { blackStetson, bowler, flatCap } from "../art/people/hats.ts";
import {
  along,
  band,
  blocks,
  clouds,
  evenly,
  liftOf,
  ridge,
  rolling,
  sky,
  strewn,
} from "./landscape.ts";
import { type Outlook, type Place, TILE } from "./place.ts";

const PEAK = "M-10 0L-5 5.4-3.8 5 0 10 2.4 7 3.4 7.4 10 0";
const PINE = "M0 3L.55 1.9H.3L.85 .9H.5L1.1-.1H.1V-1H-.1V-.1H-1.1L-.5 .9H-.85L-.3 1.9H-.55";
const HAZE = "#dcefe8";
const IRON = "#8fa9b8";
const PAINTWORK = "#c9b0b4";

function paintBackdrop(pen: Pen, outlook: Outlook): void {
  const { width, seed } = outlook;
  const lift = liftOf(outlook);
  sky(pen, outlook, [HAZE, "#a4d4ea", "#62a6e0"], 6 * lift);
  clouds(pen, outlook, "#ffffff90");
  along(outlook, 3, 9, (x, random) => {
    at(pen, [x, 3.5 * lift, (0.7 + random() * 0.4) * lift], () => {
      pen.scale(1 / Math.sqrt(lift), 1);
      fill(pen, "#a3bcdc", PEAK);
      fill(pen, "#f2f8fc", "M0 10L2.4 7 1.2 7.4 .6 6.2-.4 7.3-1.5 6.2-1.7 7.1-2.7 6.45");
      fill(pen, "#4a62a01c", "M0 10L2.4 7 3.4 7.4 10 0H2L.2 4 .9 6");
    });
  });
  band(pen, fade(pen, 4 * lift, 10 * lift, [HAZE, `${HAZE}00`]), outlook, 0, 10 * lift);
  const slope = (x: number): number => (4.8 + rolling(x, 30, seed) * 0.7) * lift;
  ridge(pen, "#a9cfc0", outlook, [0], slope);
  along(outlook, 4, 0.8, (x, random) => {
    at(pen, [x, slope(x) - 0.2, 0.3 + random() * 0.25], () => fill(pen, "#a9cfc0", PINE));
  });
  const deck = 3.9 * lift;
  paintViaduct(pen, outlook, deck);
  at(
    pen,
    [width * (0.6 + seed % 3 * 0.06), deck, 0.8],
    () => paintExpress(pen, (width - outlook.left) / 0.8),
  );
  along(outlook, 5, 1.5, (x, random) => {
    at(pen, [x, 0, (0.45 + random() * 0.4) * lift], () => fill(pen, "#86b8a2", PINE));
  });
  // The wind of the ride.
  strewn(outlook, 6, [5, 0.5, outlook.top], (x, y, random) => {
    fill(pen, "#ffffff48", `M${x} ${y}l${2 + random() * 3} .05v-.1`);
  });
}

function paintViaduct(pen: Pen, outlook: Outlook, deck: number): void {
  evenly(outlook, 3.4, (x) => {
    const arch = `M${x} 0V${deck}h3.42V0h-.4V${deck - 1.8}a1.3 1.3 0 0 1-2.6 0V0`;
    fill(pen, "#c3d3cc", arch);
  });
}

/** The engine is at the origin and faces right. Its coaches and smoke trail for `length`. */
function paintExpress(pen: Pen, length: number): void {
  for (let puff = 0; puff < 26; puff++) {
    const size = 0.35 + Math.sqrt(puff) * 0.27;
    const y = 3.5 + Math.sqrt(puff) * 0.85 + Math.sin(puff * 2.1) * size * 0.3;
    pen.globalAlpha = 0.6 * (1 - puff / 26);
    oval(pen, "#fff", [4 - puff * (0.3 + puff * 0.02), y, size * 1.2, size]);
  }
  pen.globalAlpha = 1;
  box(pen, IRON, [1.2, 0.8, 3.6, 1.3, 0.5]);
  fill(
    pen,
    IRON,
    "M3.75 2V2.5L3.4 3.1 3.6 3.35H4.4L4.6 3.1 4.25 2.5V2ZM2.4 2Q2.7 3 3 2ZM0 .5V.9H4.8L5.7 .05H4.5V.5",
  );
  fill(pen, PAINTWORK, "M-.1 .8V2.6H-.35V2.85H1.75V2.6H1.5V.8");
  box(pen, HAZE, [0.3, 1.7, 0.8, 0.65, 0.1]);
  line(pen, "#d8cfa4", 0.1, "M2.1 .9V2.05M3.4 .9V2.05");
  for (const [x, radius] of [[0.7, 0.65], [2.1, 0.65], [3.3, 0.35], [4.1, 0.35]]) {
    oval(pen, PAINTWORK, [x, radius, radius]);
    oval(pen, IRON, [x, radius, radius * 0.7]);
  }
  line(pen, "#c3d3d8", 0.1, "M.7 .5H2.1L3.4 .85");
  for (let x = -5.9; x > -length - 6; x -= 5.7) {
    box(pen, IRON, [x, 0.45, 5.9, 0.15]);
    box(pen, PAINTWORK, [x, 0.55, 5.2, 1.75]);
    fill(pen, IRON, `M${x - 0.2} 2.25q.3 .4 1 .4h3.6q.7 0 1-.4`);
    for (let pane = 0; pane < 5; pane++) {
      box(pen, "#eef0e0", [x + 0.4 + pane * 0.94, 1.3, 0.62, 0.68, 0.1]);
    }
    for (const axle of [0.7, 1.5, 3.7, 4.5]) oval(pen, IRON, [x + axle, 0.32, 0.32]);
  }
}

/** The top of the rail, which must show in the little that a screen leaves under the floor. */
const RAIL = -0.82;

function paintOutside(pen: Pen, outlook: Outlook): void {
  const { bottom, width, left, right } = outlook;
  band(pen, fade(pen, 0, -12, ["#86b8a2", "#3f7470"]), outlook, bottom, 0.02);
  strewn(outlook, 7, [2, bottom - 3, -2.5], (x, y, random) => {
    at(pen, [x, y, 0.6 + random() * 0.3], () => fill(pen, "#2c5c5c38", PINE));
  });
  evenly(outlook, 4, (x) => {
    for (let y = RAIL - 0.3; y > bottom; y -= 3) {
      line(pen, "#5c4a44", 0.14, `M${x} ${y}l4-3M${x} ${y - 3}l4 3`);
      line(pen, "#6f5646", 0.3, `M${x + 4} ${y}h-4v-3`);
    }
  });
  evenly(outlook, 0.8, (x) => box(pen, "#4a342c", [x, RAIL - 0.28, 0.4, 0.2]));
  band(pen, "#c3cad4", outlook, RAIL - 0.1, RAIL);
  const pitch = width + 1.6;
  for (let car = Math.floor(left / pitch); car * pitch < right + 1; car++) {
    at(pen, [car * pitch, 0], () => paintFlatCar(pen, width));
  }
}

function paintFlatCar(pen: Pen, width: number): void {
  box(pen, INK, [width, -0.26, 1.6, 0.12]);
  box(pen, "#9c3430", [-0.4, -0.34, width + 0.8, 0.34, 0.05]);
  box(pen, "#e8c060", [-0.4, -0.1, width + 0.8, 0.05]);
  const bogies = Math.max(2, Math.round(width / 7));
  for (let bogie = 0; bogie < bogies; bogie++) {
    const middle = 1 + (width - 2) * bogie / (bogies - 1);
    for (const x of [middle - 0.45, middle + 0.45]) {
      at(pen, [x, RAIL + 0.35], () => {
        oval(pen, INK, [0, 0, 0.36]);
        line(pen, "#c3cad4", 0.06, ring(0, 0, 0.28));
        around(pen, 6, () => line(pen, "#c3cad4", 0.04, "M0 0H.27"));
      });
    }
    line(pen, "#e8c060", 0.09, `M${middle - 0.45} ${RAIL + 0.35}h.9`);
  }
}

const train: Place = {
  paintBackdrop,
  paintOutside,
  shade: "#10283c40",
  wall: {
    coping: "#9fb4c4",
    paintTile(pen): void {
      const faces = ["#3d4f68", "#445872", "#38485f"];
      blocks(pen, {
        mortar: "#202a3c",
        faces,
        rows: Array(4).fill([1, 1]),
        gap: 0.04,
        round: 0.02,
      });
      for (let row = 0; row < 4; row++) {
        for (let rivet = 0; rivet < 8; rivet++) {
          oval(pen, "#93a6bc", [(rivet + 0.45) * TILE / 8, row * TILE / 4 + 0.14, 0.04]);
        }
      }
    },
  },
  beam: { face: "#562430", light: "#8a3c40", bolt: "#f0d28a" },
  gang: gangOf({
    hats: [flatCap, blackStetson, bowler],
    shirts: ["#54405c", "#9c5830", "#3c6490", "#6c3038"],
    legs: "#38303c",
    chests: [drawBandolier, drawBraces, drawStripes, drawWaistcoat, drawStripes],
  }),
};

export default train;
