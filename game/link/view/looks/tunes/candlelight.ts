import type { Tune } from "../../../../ui/audio/music.ts";

/** On tiptoe in a minor key, over the tick of a clock. */
const tune: Tune = {
  stepsPerMinute: 184,
  voices: [
    {
      wave: "triangle",
      gain: 0.06,
      ring: 1.2,
      notes:
        `D5 . F5 . A5 - G#5 A5 | Bb5 . G5 . E5 - . . | C#5 . E5 . G5 - F#5 G5 | A5 . F5 . D5 - . . |
        D5 . F5 . Bb5 - A5 Bb5 | D6 . Bb5 . G5 - . E5 | F5 . D5 . E5 . C#5 . | D5 - - . . . . . |
        A5 - - F5 D5 . F5 . | G5 - - E5 Bb4 . D5 . | E5 F5 G5 . A5 . C#5 . | F5 - D5 - A4 - . . |
        Bb4 . D5 . F5 . Bb5 . | G5 A5 Bb5 . E5 - . . | A5 . F5 . G5 . C#5 . | D5 - - . . . . .`,
    },
    {
      wave: "sine",
      gain: 0.08,
      ring: 1.6,
      notes:
        `D3 . A3 . F3 . A3 . | G2 . Bb3 . E3 . Bb3 . | A2 . G3 . E3 . G3 . | D3 . A3 . F3 . A3 . |
        Bb2 . F3 . D3 . F3 . | G2 . D3 . Bb2 . D3 . | A2 . F3 . A2 . G3 . | D3 . A2 . D3 . . .`,
    },
    {
      wave: "noise",
      gain: 0.015,
      ring: 0.2,
      notes: `A8 . . . A7 . . .`,
    },
  ],
};

export default tune;
