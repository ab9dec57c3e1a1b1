import type { Tune } from "../../../../ui/audio/music.ts";

/** A stroll on the pentatonic scale, two steps to the beat. */
const tune: Tune = {
  stepsPerMinute: 176,
  voices: [
    {
      wave: "triangle",
      gain: 0.06,
      notes:
        `E5 - G5 A5 G5 - E5 D5 | C5 - D5 E5 A4 - - . | C5 - A4 C5 D5 - E5 G5 | D5 - - - . . G4 A4 |
        E5 - G5 A5 C6 - A5 G5 | A5 - E5 D5 E5 - - . | D5 E5 D5 C5 A4 - G4 A4 | C5 - - - . . . . |
        A5 - - G5 A5 C6 D6 - | C6 - A5 - G5 - - . | E5 - - D5 E5 G5 A5 - | G5 - E5 - D5 - - . |
        C5 D5 E5 - G5 - E5 - | A5 G5 E5 - C5 - - . | A4 C5 D5 - E5 D5 A4 - | C5 - - - . . . .`,
    },
    {
      wave: "sine",
      gain: 0.06,
      ring: 2.6,
      notes:
        `C3 . G3 . E4 . G3 . | A2 . E3 . C4 . E3 . | F2 . C3 . A3 . C3 . | G2 . D3 . G3 . D3 . |
        C3 . G3 . E4 . G3 . | A2 . E3 . C4 . E3 . | F2 . C3 . G2 . D3 . | C3 . G3 . C4 . . .`,
    },
  ],
};

export default tune;
