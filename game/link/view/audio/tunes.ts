import type { NamedTune, Tune } from "../../../ui/audio/music.ts";

/** A stroll on the pentatonic scale, two steps to the beat. */
const TEA_GARDEN: NamedTune = {
  name: "link.tuneTeaGarden",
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

/** A slow waltz for a music box. */
const PAPER_LANTERNS: NamedTune = {
  name: "link.tunePaperLanterns",
  stepsPerMinute: 200,
  voices: [
    {
      wave: "sine",
      gain: 0.07,
      notes: `A5 - - G5 F5 - | E5 - C5 - E5 - | D5 - F5 - Bb5 - | A5 - - - - . |
        Bb5 - - A5 G5 - | A5 - F5 - D5 - | G5 - - F5 D5 - | E5 - - - C5 - |
        A5 - C6 - A5 F5 | G5 - E5 - C5 - | D5 F5 Bb5 - D6 - | C6 - - - A5 - |
        Bb5 - G5 - D5 - | F5 - - G5 A5 - | G5 - D5 - E5 - | F5 - - - - .`,
    },
    {
      wave: "triangle",
      gain: 0.03,
      ring: 2.4,
      notes: `F3 - A3+C4 . A3+C4 . | A2 - A3+E4 . A3+E4 . | Bb2 - Bb3+D4 . Bb3+D4 . |
        F3 - A3+C4 . A3+C4 . | G2 - Bb3+D4 . Bb3+D4 . | D3 - A3+F4 . A3+F4 . |
        Bb2 - Bb3+D4 . G3+D4 . | C3 - G3+C4 . G3+C4 .`,
    },
  ],
};

/** Brisk and off the beat, for racing a clock. */
const MARKET_DAY: NamedTune = {
  name: "link.tuneMarketDay",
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

export const TUNES: NamedTune[] = [TEA_GARDEN, PAPER_LANTERNS, MARKET_DAY];

export const CLOSING_TUNES: { won: Tune; lost: Tune } = {
  won: {
    stepsPerMinute: 480,
    voices: [
      { wave: "triangle", gain: 0.11, notes: ". . G4 C5 D5 E5 - G5 A5 - G5 - C6+E6 - - - - -" },
      { wave: "sine", gain: 0.1, notes: ". . C3 - - - - - F3 - G3 - C3+G3 - - - - -" },
    ],
  },
  lost: {
    stepsPerMinute: 220,
    voices: [
      { wave: "triangle", gain: 0.1, notes: "E5 D5 C5 - B4 - A4 - - -" },
      { wave: "sine", gain: 0.1, notes: "F3 - - - E3 - A2+E3 - - -" },
    ],
  },
};
