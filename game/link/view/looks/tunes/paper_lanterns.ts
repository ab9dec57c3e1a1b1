import type { Tune } from "../../../../ui/audio/music.ts";

/** A slow waltz for a music box. */
const tune: Tune = {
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

export default tune;
