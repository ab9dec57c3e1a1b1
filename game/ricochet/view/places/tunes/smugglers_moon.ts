import type { Tune } from "../../../../ui/audio/music.ts";

/** A shanty in six-eight and G minor, over the wash of the tide. */
const tune: Tune = {
  stepsPerMinute: 222,
  voices: [
    {
      wave: "triangle",
      gain: 0.1,
      ring: 1.4,
      notes: `G4 - Bb4 D5 - D5 | Eb5 D5 C5 D5 - - | F4 - A4 C5 - C5 | D5 C5 Bb4 A4 - F4 |
        G4 - Bb4 D5 - G5 | F5 - D5 Bb4 - C5 | D5 C5 Bb4 A4 - F#4 | G4 - - - - . |
        G5 - G5 F5 - D5 | Eb5 - G5 D5 - - | C5 - F5 C5 - A4 | F4 A4 C5 F5 - - |
        G5 F5 Eb5 D5 - Bb4 | C5 D5 Eb5 D5 - Bb4 | A4 - D5 C5 Bb4 A4 | G4 - - - . .`,
    },
    {
      wave: "sine",
      gain: 0.1,
      ring: 1.6,
      notes:
        `G2 . Bb3+D4 D3 . Bb3+D4 | C3 . G3+Eb4 G2 . Bb3+D4 | F2 . A3+C4 C3 . A3+C4 | Bb2 . Bb3+D4 F2 . A3+C4 |
        G2 . Bb3+D4 D3 . Bb3+D4 | Bb2 . Bb3+D4 G2 . Bb3+D4 | D3 . A3+D4 D2 . A3+C4 | G2 . Bb3+D4 G2 . .`,
    },
    { wave: "noise", gain: 0.025, ring: 1.2, notes: `A5 - - - - - | - - - . . .` },
  ],
};

export default tune;
