import type { Tune } from "../../../../ui/audio/music.ts";

/** A whistle over a trotting horse, in D minor. */
const tune: Tune = {
  stepsPerMinute: 216,
  voices: [
    {
      wave: "sine",
      gain: 0.09,
      ring: 1.5,
      notes:
        `D5 - - E5 F5 - A5 - | G5 - F5 E5 D5 - - - | C5 - - D5 E5 - G5 - | E5 - D5 C5 A4 - - - |
        Bb4 - D5 - F5 - - G5 | A5 - - F5 D5 - - - | E5 - F5 E5 C#5 - A4 - | D5 - - - - - . . |
        A5 - - C6 A5 - F5 - | G5 - - A5 G5 - E5 - | F5 - - G5 F5 - D5 - | E5 - - - A4 - - - |
        Bb4 - D5 F5 Bb5 - A5 G5 | A5 - F5 - D5 - - E5 | F5 - E5 - C#5 - E5 - | D5 - - - . . . .`,
    },
    {
      wave: "triangle",
      gain: 0.13,
      notes:
        `D2 . . A2 D3 . A2 . | D2 . . A2 D3 . A2 . | C2 . . G2 C3 . G2 . | A2 . . E2 A2 . E2 . |
        Bb2 . . F2 Bb2 . F2 . | D2 . . A2 D3 . A2 . | A2 . . E2 A2 . C#3 . | D2 . . A2 D3 . A2 . |
        F2 . . C3 F3 . C3 . | C2 . . G2 C3 . G2 . | D2 . . A2 D3 . A2 . | A2 . . E2 A2 . E2 . |
        G2 . . D3 G3 . D3 . | D2 . . A2 D3 . A2 . | A2 . . E2 A2 . C#3 . | D2 . . A2 D3 . . .`,
    },
    { wave: "noise", gain: 0.07, ring: 0.2, notes: "A5 . E6 C6 A5 . E6 ." },
  ],
};

export default tune;
