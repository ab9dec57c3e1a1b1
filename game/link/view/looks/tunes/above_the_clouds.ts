import type { Tune } from "../../../../ui/audio/music.ts";

/** A horn call in open fifths, that climbs as it goes. */
const tune: Tune = {
  stepsPerMinute: 196,
  voices: [
    {
      wave: "triangle",
      gain: 0.065,
      notes: `A4 - - E5 E5 - D5 E5 | G5 - - - D5 - - . | F#5 - - D5 A5 - F#5 D5 | E5 - - - - - . . |
        A4 - - E5 A5 - G5 A5 | B5 - - - G5 - D5 . | F#5 - A5 - G5 - B5 - | A5 - - - - - . . |
        C#6 - - B5 A5 - E5 - | D6 - - B5 G5 - - . | A5 - - F#5 D5 E5 F#5 A5 | E5 - - - - - . . |
        E5 - A5 - C#6 - E6 - | D6 - B5 - G5 - - . | F#5 - D5 - B4 - D5 - | A4 - - - - - . .`,
    },
    {
      wave: "sine",
      gain: 0.055,
      ring: 2,
      notes:
        `A2+E3 - - . A3 . E3 . | G2+D3 - - . G3 . D3 . | D3+A3 - - . D4 . A3 . | A2+E3 - - . A3 . E3 . |
        A2+E3 - - . A3 . E3 . | G2+D3 - - . G3 . D3 . | D3+A3 - - . G2+D3 - - . | A2+E3 - - - A3 . . .`,
    },
  ],
};

export default tune;
