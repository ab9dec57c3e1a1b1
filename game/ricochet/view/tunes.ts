import type { NamedTune, Tune } from "../../ui/audio/music.ts";

/** A whistle over a trotting horse, in D minor. */
const DUST_TRAIL: NamedTune = {
  name: "ricochet.tuneDustTrail",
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

/** A bar-room piano in G. */
const SALOON_DOORS: NamedTune = {
  name: "ricochet.tuneSaloonDoors",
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

export const TUNES: NamedTune[] = [DUST_TRAIL, SALOON_DOORS];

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
