import type { Tune } from "../../../../ui/audio/music.ts";

/** Long notes that drift over a rippling harp. */
const tune: Tune = {
  stepsPerMinute: 168,
  voices: [
    {
      wave: "sine",
      gain: 0.07,
      notes: `G5 - - - Bb5 - D6 - | C6 - - - A5 - - . | Bb5 - - - G5 - F5 - | G5 - - - - - . . |
        Eb5 - - - G5 - C6 - | Bb5 - - - F5 - G5 - | Ab5 - G5 - F5 - Bb4 - | Eb5 - - - - - . . |
        . . Bb5 C6 D6 - Bb5 - | A5 - F5 - C6 - - . | . . G5 A5 Bb5 - D5 - | Eb5 - G5 - - - . . |
        . . Eb5 F5 G5 - Eb5 - | D5 - F5 - Bb5 - - . | C6 - Ab5 - F5 - D5 - | Eb5 - - - - - . .`,
    },
    {
      wave: "triangle",
      gain: 0.03,
      ring: 3,
      notes:
        `Eb3 Bb3 D4 G4 D4 Bb3 G3 Bb3 | F3 A3 C4 F4 C4 A3 F3 A3 | G2 D3 Bb3 D4 F4 D4 Bb3 D3 | C3 G3 Bb3 Eb4 G4 Eb4 Bb3 G3 |
        Ab2 Eb3 G3 C4 Eb4 C4 G3 Eb3 | G2 D3 F3 Bb3 D4 Bb3 F3 D3 | F3 Ab3 C4 Eb4 Bb2 F3 Ab3 D4 | Eb3 Bb3 Eb4 G4 Eb4 Bb3 Eb3 .`,
    },
  ],
};

export default tune;
