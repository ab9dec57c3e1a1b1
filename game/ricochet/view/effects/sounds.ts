import type { Sound } from "../../../ui/audio/sound.ts";
import type { RicochetEvent } from "../../rules.ts";
import { LOOKS } from "../looks.ts";

const SHOT: Sound = [
  { wave: "noise", hz: 2400, toHz: 300, length: 0.28, gain: 0.7 },
  { wave: "triangle", hz: 220, toHz: 50, length: 0.16, gain: 0.45 },
];
const BLAST: Sound = [
  { wave: "noise", hz: 900, toHz: 60, length: 1.1, gain: 0.9 },
  { wave: "sine", hz: 110, toHz: 30, length: 0.7, gain: 0.6 },
];
const FAILED: Sound = [
  { wave: "triangle", hz: 233, length: 0.25, gain: 0.25 },
  { wave: "triangle", hz: 220, toHz: 165, at: 0.22, length: 0.6, gain: 0.25 },
];
const RELOAD: Sound = [0, 0.06, 0.12, 0.24].map((at) => (
  { wave: "noise", hz: 3000 + at * 4000, at, length: 0.04, gain: 0.3 }
));

export const DRY_CLICK: Sound = [{ wave: "noise", hz: 2600, length: 0.04, gain: 0.3 }];

export function soundOf(event: RicochetEvent): Sound {
  switch (event.type) {
    case "fire":
      return SHOT;
    case "impact": {
      const look = LOOKS[event.impact.surface];
      return look.layer === "people" ? [] : look.struck(event.bullet);
    }
    case "death": {
      const look = LOOKS[event.body.type];
      return look.layer === "people" ? look.cry : [];
    }
    case "blast":
      return BLAST;
    case "thud": {
      const look = LOOKS[event.body.type];
      if (look.layer !== "props") return [];
      const hz = look.thudHz;
      const gain = Math.min(0.45, event.speed * 0.05);
      return [{ wave: "triangle", hz, toHz: hz / 2, length: 0.14, gain }];
    }
    case "failed":
      return FAILED;
    case "retry":
      return RELOAD;
    default:
      return [];
  }
}
