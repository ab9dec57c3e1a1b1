import type { Tune } from "../../../../ui/audio/music.ts";

/** A harmonica in A, over wheels on the rails. */
const tune: Tune = {
  stepsPerMinute: 300,
  voices: [
    {
      wave: "square",
      gain: 0.028,
      ring: 1.3,
      notes:
        `E4 - A4 - C#5 - E5 - | F#5 - E5 C#5 E5 - - . | D5 - F#5 - A5 - F#5 D5 | E5 - C#5 - A4 - - . |
        E4 - A4 - C#5 - E5 - | F#5 - A5 F#5 E5 - C#5 - | B4 - D5 C#5 B4 - G#4 - | A4 - - - - - . . |
        F#5+A5 - - - - - . . | F#5+A5 - . F#5+A5 - - - . | E5 - C#5 E5 F#5 - E5 C#5 | A4 - C#5 - E5 - - . |
        D5 - F#5 - B5 - A5 F#5 | E5 - A5 - E5 - C#5 - | B4 C#5 D5 - E5 - G#4 - | A4 - - - . . . .`,
    },
    {
      wave: "triangle",
      gain: 0.13,
      ring: 1.4,
      notes:
        `A2 . E3 . E2 . E3 . | A2 . E3 . E2 . C#3 . | D3 . A3 . A2 . A3 . | A2 . E3 . E2 . E3 . |
        A2 . E3 . E2 . E3 . | F#2 . C#3 . A2 . C#3 . | E2 . B2 . E2 . G#2 . | A2 . E3 . A2 . C#3 . |
        D3 . A3 . A2 . A3 . | D3 . A3 . A2 . B2 . | A2 . E3 . E2 . E3 . | A2 . E3 . A2 . C#3 . |
        D3 . A3 . B2 . F#3 . | A2 . E3 . E2 . E3 . | E2 . B2 . E2 . G#2 . | A2 . E2 . A2 . . .`,
    },
    { wave: "noise", gain: 0.06, ring: 0.5, notes: `A5 E7 A6 E7` },
  ],
};

export default tune;
