import type { Tune } from "../../../../ui/audio/music.ts";

/** Brisk and off the beat, for racing a clock. */
const tune: Tune = {
  stepsPerMinute: 232,
  voices: [
    {
      wave: "triangle",
      gain: 0.06,
      ring: 1.5,
      notes:
        `B4 D5 . G5 . D5 E5 D5 | B4 - . G4 . A4 B4 . | C5 E5 . A5 . E5 G5 E5 | F#5 - D5 - . . A4 . |
        B4 D5 . G5 . A5 B5 A5 | G5 - . E5 . D5 B4 . | C5 . E5 . D5 . F#5 . | G5 - - . . . . . |
        . B5 . A5 G5 . D5 . | . G5 . F#5 E5 . B4 . | . C5 E5 G5 A5 - G5 E5 | A5 - F#5 - D5 - . . |
        . B5 . A5 G5 . D5 . | E5 G5 . B5 - - G5 . | A5 G5 E5 . F#5 E5 D5 . | G5 - - . . . . .`,
    },
    {
      wave: "sine",
      gain: 0.09,
      notes:
        `G2 . . D3 G3 . D3 . | E2 . . B2 E3 . B2 . | A2 . . E3 A3 . E3 . | D3 . . A2 D3 . F#2 . |
        G2 . . D3 G3 . D3 . | E2 . . B2 E3 . B2 . | C3 . . G2 D3 . A2 . | G2 . D3 . G3 . . .`,
    },
    { wave: "noise", gain: 0.03, ring: 0.3, notes: ". . A7 . . . A7 A8" },
  ],
};

export default tune;
