import type { LinkPlaceName } from "../../places.ts";
import type { Tune } from "../../../ui/audio/music.ts";
import type { TuneChoice } from "../../../ui/view.ts";
import type { LinkLevel } from "../../types.ts";
import { playedLooks } from "../looks/choice.ts";

/** A player's choice is stored as its position here, so a new tune goes at the end. */
const BY_PLACE: Record<LinkPlaceName, TuneChoice> = {
  garden: { name: "looks.tuneTeaGarden", load: () => import("../looks/tunes/tea_garden.ts") },
  night: {
    name: "looks.tunePaperLanterns",
    load: () => import("../looks/tunes/paper_lanterns.ts"),
  },
  classroom: { name: "looks.tuneMarketDay", load: () => import("../looks/tunes/market_day.ts") },
  orchard: {
    name: "looks.tuneApplePicking",
    load: () => import("../looks/tunes/apple_picking.ts"),
  },
  reef: { name: "looks.tuneSlowCurrent", load: () => import("../looks/tunes/slow_current.ts") },
  study: { name: "looks.tuneCandlelight", load: () => import("../looks/tunes/candlelight.ts") },
  summit: {
    name: "looks.tuneAboveTheClouds",
    load: () => import("../looks/tunes/above_the_clouds.ts"),
  },
  glacier: {
    name: "looks.tuneNorthernLights",
    load: () => import("../looks/tunes/northern_lights.ts"),
  },
};

export const TUNES: TuneChoice[] = Object.values(BY_PLACE);

export function tuneFor(level: LinkLevel): TuneChoice {
  return BY_PLACE[playedLooks(level).place];
}

export const CLOSING_TUNES: { won: Tune; lost: Tune } = {
  won: {
    stepsPerMinute: 480,
    voices: [
      { wave: "triangle", gain: 0.11, notes: ". . G4 C5 D5 E5 - G5 A5 - G5 - C6+E6 - - - - -" },
      { wave: "sine", gain: 0.1, notes: ". . C3 - - - - - F3 - G3 - C3+G3 - - - - -" },
    ],
  },
  lost: {
    stepsPerMinute: 220,
    voices: [
      { wave: "triangle", gain: 0.1, notes: "E5 D5 C5 - B4 - A4 - - -" },
      { wave: "sine", gain: 0.1, notes: "F3 - - - E3 - A2+E3 - - -" },
    ],
  },
};
