import type { Tune } from "../../../../ui/audio/music.ts";

/** A lilting country tune, in six-eight time. */
const tune: Tune = {
  stepsPerMinute: 250,
  voices: [
    {
      wave: "triangle",
      gain: 0.06,
      ring: 1.5,
      notes: `D5 - F#5 A5 - F#5 | G5 - B5 A5 - . | F#5 - D5 E5 F#5 G5 | E5 - - A4 - . |
        D5 - F#5 A5 - D6 | B5 - G5 A5 - F#5 | G5 F#5 E5 A4 - C#5 | D5 - - - . . |
        B5 - B5 A5 - F#5 | G5 - G5 F#5 - D5 | E5 F#5 G5 B5 - G5 | A5 - - - . A4 |
        D5 - F#5 A5 - D6 | B5 - G5 A5 - F#5 | G5 F#5 E5 A4 - C#5 | D5 - - - . .`,
    },
    {
      wave: "sine",
      gain: 0.07,
      ring: 2.2,
      notes: `D3 . A3 F#4 . A3 | G2 . D3 D3 . A3 | B2 . F#3 G2 . D3 | A2 . E3 C#4 . E3 |
        D3 . A3 F#4 . A3 | G2 . D3 D3 . A3 | E3 . B3 A2 . E3 | D3 . A3 D4 . .`,
    },
  ],
};

export default tune;
