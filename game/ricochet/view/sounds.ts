import type { Sound } from "../../ui/audio/sound.ts";
import type { RicochetEvent } from "../rules.ts";

const SHOT: Sound = [
  { wave: "noise", hz: 2400, toHz: 300, length: 0.28, gain: 0.7 },
  { wave: "triangle", hz: 220, toHz: 50, length: 0.16, gain: 0.45 },
];
const KNOCK: Sound = [
  { wave: "triangle", hz: 340, toHz: 170, length: 0.1, gain: 0.35 },
  { wave: "noise", hz: 900, length: 0.06, gain: 0.3 },
];
const CLANG: Sound = [
  { wave: "sine", hz: 820, length: 0.5, gain: 0.18 },
  { wave: "sine", hz: 2170, length: 0.3, gain: 0.1 },
  { wave: "square", hz: 1310, length: 0.06, gain: 0.05 },
];
const BLAST: Sound = [
  { wave: "noise", hz: 900, toHz: 60, length: 1.1, gain: 0.9 },
  { wave: "sine", hz: 110, toHz: 30, length: 0.7, gain: 0.6 },
];
const BANDIT_DOWN: Sound = [
  { wave: "square", hz: 260, toHz: 110, length: 0.16, gain: 0.1 },
  { wave: "triangle", hz: 988, at: 0.08, length: 0.14, gain: 0.16 },
  { wave: "triangle", hz: 1319, at: 0.16, length: 0.3, gain: 0.16 },
];
const FRIEND_DOWN: Sound = [{ wave: "sawtooth", hz: 520, toHz: 130, length: 0.55, gain: 0.14 }];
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
      const { body } = event.impact;
      if (body) return body.type === "ball" ? CLANG : KNOCK;
      // The whine drops with each bounce, as if the bullet were tiring.
      const hz = 3400 * 0.95 ** Math.min(20, event.bullet.path.length);
      return [
        { wave: "noise", hz: 4200, length: 0.03, gain: 0.25 },
        { wave: "sine", hz, toHz: hz / 3, length: event.bullet.spent ? 0.08 : 0.3, gain: 0.09 },
      ];
    }
    case "death":
      return event.body.type === "bandit" ? BANDIT_DOWN : FRIEND_DOWN;
    case "blast":
      return BLAST;
    case "thud": {
      const hz = event.body.type === "ball" ? 90 : 160;
      const gain = Math.min(0.45, event.speed * 0.05);
      return [{ wave: "triangle", hz, toHz: hz / 2, length: 0.14, gain }];
    }
    case "failed":
      return FAILED;
    case "retry":
      return RELOAD;
    case "won":
      return [];
  }
}
