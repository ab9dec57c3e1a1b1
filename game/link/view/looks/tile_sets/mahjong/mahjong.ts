/** The 42 faces of a mahjong set, and ten more in keeping. */
import { type Message, message } from "../../../../../core/message.ts";
import type { Pen } from "../../../../../ui/canvas/shapes.ts";
import { loadMessages } from "../../../../../ui/words/language.ts";
import { line } from "../../../../../ui/painting/paint.ts";
import type { TileSet } from "../../types.ts";
import { paintCharacter } from "./characters.ts";
import { EMBLEMS } from "./emblems.ts";
import { INKS, paintBamboos, paintDots, paintMyriads } from "./suits.ts";

interface Face {
  name: Message;
  paint(pen: Pen): void;
}

const SUITS = { dots: paintDots, bamboos: paintBamboos, myriads: paintMyriads };
const WIND = "#1c2733";

const SINGLES = {
  ...EMBLEMS,
  redDragon: (pen: Pen) => paintCharacter(pen, "中", INKS.red, 14),
  greenDragon: (pen: Pen) => paintCharacter(pen, "發", INKS.green, 9),
  whiteDragon(pen: Pen): void {
    line(pen, INKS.blue, 8, "M15 5H85V95H15Z");
    line(pen, INKS.blue, 4, "M37 18H63L73 28V72L63 82H37L27 72V28Z");
  },
  east: (pen: Pen) => paintCharacter(pen, "東", WIND),
  south: (pen: Pen) => paintCharacter(pen, "南", WIND),
  west: (pen: Pen) => paintCharacter(pen, "西", WIND),
  north: (pen: Pen) => paintCharacter(pen, "北", WIND, 12),
  spring: (pen: Pen) => paintCharacter(pen, "春", "#d93a74"),
  summer: (pen: Pen) => paintCharacter(pen, "夏", "#0c8a8c", 9),
  autumn: (pen: Pen) => paintCharacter(pen, "秋", "#d9640a"),
  winter: (pen: Pen) => paintCharacter(pen, "冬", "#6a44b8", 11),
};

function singles(...names: (keyof typeof SINGLES)[]): Face[] {
  return names.map((name) => ({ name: message(`looks.mahjong-${name}`), paint: SINGLES[name] }));
}

function suit(name: keyof typeof SUITS, ...ranks: number[]): Face[] {
  return ranks.map((rank) => ({
    name: message(`looks.mahjong-${name}`, { rank }),
    paint: (pen) => SUITS[name](pen, rank),
  }));
}

/** Faces that are easily confused come late, so that only large boards have them. */
const FACES: Face[] = [
  ...singles("redDragon", "greenDragon", "whiteDragon", "east"),
  ...suit("dots", 1, 3),
  ...suit("bamboos", 1, 2),
  ...suit("myriads", 1),
  ...singles("plum"),
  ...suit("dots", 2, 9),
  ...suit("bamboos", 8, 5),
  ...singles("north", "chrysanthemum", "orchid", "winter"),
  ...suit("myriads", 8),
  ...suit("dots", 5),
  ...singles("bambooGrove", "autumn", "spring", "summer", "south", "west"),
  ...suit("dots", 4, 6, 7, 8),
  ...suit("bamboos", 3, 4, 6, 7, 9),
  ...suit("myriads", 5, 9, 4, 7, 6, 3, 2),
  ...singles("fortune", "coin", "fan", "lantern", "ingot"),
  ...singles("yinYang", "gourd", "carp", "teapot", "knot"),
];

const mahjong: TileSet = {
  paintFace(pen, index): void {
    // The faces are engraved, so they cast no shadow.
    pen.shadowColor = "transparent";
    FACES[index].paint(pen);
  },
  loadNames: () => loadMessages("looks"),
  nameOf: (index) => FACES[index].name,
};

export default mahjong;
