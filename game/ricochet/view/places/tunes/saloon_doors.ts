import type { Tune } from "../../../../ui/audio/music.ts";

/** A bar-room piano in G. */
const tune: Tune = {
  stepsPerMinute: 264,
  voices: [
    {
      wave: "triangle",
      gain: 0.1,
      notes:
        `B4 D5 - B4 E5 D5 - G5 | - F#5 G5 A5 B5 - G5 . | E5 G5 - E5 A5 G5 - E5 | D5 - B4 - G4 - . . |
        C#5 E5 - A5 G5 E5 - C#5 | D5 F#5 - A5 C6 - A5 F#5 | G5 - D5 Bb4 B4 - A4 - | G4 - . D5 G5 . . . |
        E5 - E5 G5 - E5 C5 - | D5 - D5 G5 - D5 B4 - | C5 B4 A4 C5 - E5 D5 C5 | B4 - D5 - F5 - - . |
        E5 G5 C6 - Bb5 G5 E5 - | D5 G5 B5 - G#5 E5 D5 - | C#5 E5 A5 - F#5 D5 C5 A4 | G4 - B4 D5 G5 . . .`,
    },
    {
      wave: "triangle",
      gain: 0.07,
      ring: 1.2,
      notes: `G2 . B3+D4 . D2 . B3+D4 . | G2 . B3+D4 . B2 . B3+D4 . | C3 . C4+E4 . G2 . C4+E4 . |
        G2 . B3+D4 . D2 . B3+D4 . | A2 . G3+C#4 . E2 . G3+C#4 . | D2 . F#3+C4 . A2 . F#3+C4 . |
        G2 . B3+D4 . D2 . F#3+C4 . | G2 . B3+D4 . G2 . A2 B2 | C3 . C4+E4 . G2 . C4+E4 . |
        G2 . B3+D4 . D2 . B3+D4 . | D2 . F#3+C4 . A2 . F#3+C4 . | G2 . B3+D4 . B2 . B3+F4 . |
        C3 . C4+E4 . C#3 . Bb3+E4 . | D3 . B3+D4 . E2 . G#3+D4 . | A2 . G3+C#4 . D2 . F#3+C4 . |
        G2 . B3+D4 . G2 . . .`,
    },
  ],
};

export default tune;
