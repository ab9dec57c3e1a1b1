/** The music of Blocks. */
import type { NamedTune, Tune } from "../../ui/audio/music.ts";

export const TUNES: NamedTune[] = [
  {
    name: "blocks.tuneScaffold",
    stepsPerMinute: 248,
    voices: [
      {
        wave: "triangle",
        gain: 0.085,
        notes:
          `D5 . F5 A5 - G5 F5 . | G5 - . B4 D5 - E5 . | F5 . E5 C5 - A4 C5 . | E5 - - . G4 A4 C5 . |
          D5 . F5 A5 - C6 A5 . | B5 - G5 . D5 - G5 . | F5 E5 . C5 E5 - G5 E5 | D5 - - - . . . . |
          A5 . . A5 C6 - A5 F5 | G5 . . G5 B5 - G5 D5 | F5 - A5 - G5 F5 E5 . | C5 - E5 - G5 - . . |
          A5 . . F5 D5 - F5 A5 | B5 - . G5 D6 - B5 . | C6 A5 . F5 G5 - E5 C5 | D5 - - - . . A4 C5`,
      },
      {
        wave: "sine",
        gain: 0.13,
        ring: 1.2,
        notes:
          `D3 - . D3 . A2 C3 . | G2 - . G2 . D3 B2 . | F2 - . F2 . C3 A2 . | C3 - . C3 . G2 E3 . |
          D3 - . D3 . A2 C3 . | G2 - . G2 . D3 B2 . | F2 - . F2 C3 - . C3 | D3 - . A2 D3 - . .`,
      },
      { wave: "noise", gain: 0.035, ring: 0.3, notes: ". C8 D6 C8 . C8 D6 ." },
    ],
  },
  {
    name: "blocks.tuneLanterns",
    stepsPerMinute: 150,
    voices: [
      {
        wave: "sine",
        gain: 0.1,
        ring: 2.4,
        notes: `C5 - - F5 - G5 | A5 - - E5 - - | D5 - F5 A5 - G5 | G5 - - - . . |
          A5 - C6 A5 - F5 | E5 - - C5 - E5 | F5 - D5 Bb4 - D5 | C5 - - - . . |
          F5 - - C6 - A5 | E5 - G5 A5 - - | Bb5 - A5 F5 - D5 | E5 - - G5 - - |
          A5 - G5 F5 - C5 | C5 - E5 A5 - - | D5 - F5 Bb5 - A5 | G5 - - E5 - .`,
      },
      {
        wave: "triangle",
        gain: 0.055,
        ring: 2.6,
        notes: "F3 C4 F4 A4 F4 C4 | A2 E3 A3 C4 E4 C4 | Bb2 F3 Bb3 D4 F4 D4 | C3 G3 C4 E4 G4 E4",
      },
    ],
  },
  {
    name: "blocks.tuneNightShift",
    stepsPerMinute: 300,
    voices: [
      {
        wave: "square",
        gain: 0.05,
        ring: 1.3,
        notes:
          `F#5 - . F#5 . A5 . C#6 | B5 - A5 . F#5 - . . | D5 - . D5 . F#5 . A5 | G#5 - E5 . B4 - . . |
          F#5 - . C#5 . F#5 . A5 | C#6 - E6 . C#6 - B5 A5 | B5 - . A5 . F#5 . D5 | E5 - G#5 - B5 - . . |
          . . C#5 E5 F#5 - . . | . . A5 G#5 F#5 - E5 . | . . A4 D5 F#5 - . . | . . G#5 F#5 E5 - B4 . |
          C#5 - F#5 - A5 - C#6 - | . B5 . A5 . G#5 F#5 . | A5 - F#5 - D6 - C#6 - | B5 - G#5 - E5 - . .`,
      },
      {
        wave: "sawtooth",
        gain: 0.035,
        ring: 0.9,
        notes: `F#2 F#2 F#3 F#2 . F#2 F#3 E3 | F#2 F#2 F#3 F#2 . F#2 C#3 E3 |
          D2 D2 D3 D2 . D2 D3 A2 | E2 E2 E3 E2 . E2 B2 E3`,
      },
      { wave: "sine", gain: 0.16, ring: 0.6, notes: "F#1 . . . F#1 . . ." },
      { wave: "noise", gain: 0.04, ring: 0.35, notes: ". . A6 . . C8 A6 C8" },
    ],
  },
];

export const CLOSING_TUNES: { won: Tune; lost: Tune } = {
  won: {
    stepsPerMinute: 420,
    voices: [
      { wave: "triangle", gain: 0.14, notes: "A4 D5 F#5 . E5 G5 B5 . A5 C#6 E6 . D6+F#6 - - -" },
      { wave: "sine", gain: 0.15, notes: "D3 - - - E3 - - - A2 - - - D3+A3 - - -" },
    ],
  },
  lost: {
    stepsPerMinute: 210,
    voices: [
      { wave: "triangle", gain: 0.13, notes: "A4 F4 G4 E4 F4 C#4 D4 - - -" },
      { wave: "sine", gain: 0.14, notes: "D3 - Bb2 - A2 - D2 - - -" },
    ],
  },
};
