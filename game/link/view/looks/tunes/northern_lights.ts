import type { Tune } from "../../../../ui/audio/music.ts";

/** A few high bells, left to ring. */
const tune: Tune = {
  stepsPerMinute: 150,
  voices: [
    {
      wave: "sine",
      gain: 0.05,
      ring: 4,
      notes: `B5 . E6 . G6 . F#6 . | E6 . . B5 . . G5 . | B5 . D6 . G6 . D6 . | A5 . . F#5 . . . . |
        G5 . B5 . E6 . D6 . | C6 . . E6 . . A5 . | B5 . F#6 . D6 . A5 . | E6 . . . . . . . |
        . G6 F#6 E6 . . B5 . | . E6 D6 C6 . . G5 . | . D6 B5 G5 . . B5 . | A5 . D6 . F#6 . . . |
        G6 . . E6 . . B5 . | A5 . C6 . E6 . . . | F#6 . D6 . B5 . F#5 . | E5 . . . . . . .`,
    },
    {
      wave: "triangle",
      gain: 0.025,
      ring: 1.8,
      notes:
        `E3+B3 - - - G4 - - - | C3+G3 - - - E4 - - - | G3+D4 - - - B3 - - - | D3+A3 - - - F#4 - - - |
        E3+B3 - - - G4 - - - | A2+E3 - - - C4 - - - | B2+F#3 - - - D4 - - - | E3+B3 - - - - - - -`,
    },
  ],
};

export default tune;
