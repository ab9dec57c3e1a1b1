import type { Tune } from "../../ui/audio/music.ts";
import type { TuneChoice } from "../../ui/view.ts";
import type { RicochetPlaceName } from "../places.ts";
import type { RicochetLevel } from "../things/things.ts";
import { placeNameOf } from "./places/places.ts";

/** A player's choice is stored as its position here, so a new tune goes at the end. */
const BY_PLACE: Record<RicochetPlaceName, TuneChoice> = {
  desert: { name: "ricochet.tuneDustTrail", load: () => import("./places/tunes/dust_trail.ts") },
  town: { name: "ricochet.tuneSaloonDoors", load: () => import("./places/tunes/saloon_doors.ts") },
  mine: { name: "ricochet.tuneDeepSeam", load: () => import("./places/tunes/deep_seam.ts") },
  train: { name: "ricochet.tuneFullSteam", load: () => import("./places/tunes/full_steam.ts") },
  harbour: {
    name: "ricochet.tuneSmugglersMoon",
    load: () => import("./places/tunes/smugglers_moon.ts"),
  },
};

export const TUNES: TuneChoice[] = Object.values(BY_PLACE);

export function tuneFor(level: RicochetLevel): TuneChoice {
  return BY_PLACE[placeNameOf(level)];
}

export const CLOSING_TUNES: { won: Tune; lost: Tune } = {
  won: {
    stepsPerMinute: 420,
    voices: [
      { wave: "square", gain: 0.05, notes: "A4 D5 F#5 A5 - F#5 B5 - A5 - D6 - - -" },
      { wave: "triangle", gain: 0.14, notes: "D3 . . D3 . . G2 . A2 . D3+A3 - - -" },
    ],
  },
  lost: {
    stepsPerMinute: 170,
    voices: [
      { wave: "sine", gain: 0.12, notes: "A5 - F5 E5 Bb4 C#5 D5 - -" },
      { wave: "triangle", gain: 0.14, notes: "D3 - - - G2 A2 D2 - -" },
    ],
  },
};
