import type { Sound } from "../../../ui/audio/sound.ts";
import { GRENADE } from "../../physics/bodies.ts";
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

const THROW: Sound = [
  { wave: "noise", hz: 500, toHz: 1800, length: 0.25, gain: 0.35 },
  // The fuse: a crackle for as long as it burns.
  ...Array.from({ length: GRENADE.fuseSeconds * 8 }, (_, crackle) => (
    { wave: "noise", hz: 5000 + crackle * 150, at: crackle / 8, length: 0.2, gain: 0.08 } as const
  )),
];
const SHATTER: Sound = [
  { wave: "noise", hz: 6500, toHz: 3500, length: 0.35, gain: 0.5 },
  ...[3100, 4700, 3900, 5600, 4300, 6200].map((hz, piece) => (
    { wave: "sine", hz, at: piece * 0.055, length: 0.2, gain: 0.08 - piece * 0.008 } as const
  )),
];
const SNAP: Sound = [
  { wave: "noise", hz: 2000, length: 0.05, gain: 0.45 },
  { wave: "sawtooth", hz: 190, toHz: 80, length: 0.3, gain: 0.13 },
];
const WARP: Sound = [
  { wave: "sine", hz: 900, toHz: 200, length: 0.12, gain: 0.2 },
  { wave: "sine", hz: 300, toHz: 1700, at: 0.06, length: 0.25, gain: 0.2 },
];
const TRIP: Sound = [
  { wave: "square", hz: 660, length: 0.09, gain: 0.08 },
  { wave: "triangle", hz: 1320, at: 0.08, length: 0.35, gain: 0.2 },
];
const GATE_STARTS: Sound = [
  { wave: "sawtooth", hz: 60, toHz: 95, length: 0.8, gain: 0.18 },
  ...[0, 0.09, 0.18, 0.27, 0.36].map((at) => (
    { wave: "noise", hz: 1300, at, length: 0.05, gain: 0.25 } as const
  )),
];
const GATE_STOPS: Sound = [
  { wave: "triangle", hz: 130, toHz: 55, length: 0.25, gain: 0.45 },
  { wave: "noise", hz: 700, length: 0.1, gain: 0.35 },
];
const SHIELD: Sound = [
  { wave: "square", hz: 1560, length: 0.08, gain: 0.07 },
  { wave: "sine", hz: 1240, length: 0.6, gain: 0.18 },
  { wave: "sine", hz: 3310, length: 0.4, gain: 0.1 },
];
const CLINK: Sound = [{ wave: "triangle", hz: 1150, toHz: 800, length: 0.09, gain: 0.2 }];

export const DRY_CLICK: Sound = [{ wave: "noise", hz: 2600, length: 0.04, gain: 0.3 }];

export function soundOf(event: RicochetEvent): Sound {
  switch (event.type) {
    case "fire":
      return SHOT;
    case "throw":
      return THROW;
    case "shatter":
      return SHATTER;
    case "cut":
      return SNAP;
    case "portal":
      return WARP;
    case "trip":
      return TRIP;
    case "gate":
      return event.state === "sliding" ? GATE_STARTS : GATE_STOPS;
    case "impact": {
      const look = LOOKS[event.impact.surface];
      return look.layer === "people" ? SHIELD : look.struck?.(event.bullet) ?? [];
    }
    case "death": {
      const look = LOOKS[event.body.type];
      return look.layer === "people" ? look.cry : [];
    }
    case "blast":
      return BLAST;
    case "thud": {
      if ("path" in event.body) return CLINK;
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
