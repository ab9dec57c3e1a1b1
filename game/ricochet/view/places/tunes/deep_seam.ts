import type { Tune } from "../../../../ui/audio/music.ts";

/** A slow work song in E minor, over a pick and dripping water. */
const tune: Tune = {
  stepsPerMinute: 168,
  voices: [
    {
      wave: "triangle",
      gain: 0.09,
      ring: 1.4,
      notes: `E4 - - G4 A4 - B4 - | D5 - B4 A4 B4 - - - | A4 - - G4 E4 - D4 - | E4 - - - - - . . |
        E4 - - G4 A4 - B4 - | D5 - E5 D5 B4 - - - | C5 - B4 A4 F#4 - D#4 - | E4 - - - - - . . |
        G4 - B4 - E5 - - D5 | E5 - D5 B4 A4 - - - | C5 - - B4 A4 - G4 A4 | B4 - - - - - . . |
        E5 - D5 B4 D5 - B4 A4 | B4 - A4 G4 E4 - - - | A4 - G4 - F#4 - D#4 - | E4 - - - . . . .`,
    },
    {
      wave: "sine",
      gain: 0.15,
      ring: 1.5,
      notes: `E2 - - . B2 - E2 . | G2 - - . D3 - G2 . | A2 - - . E2 - D2 . | E2 - - . B2 - G2 . |
        E2 - - . B2 - E2 . | G2 - - . D3 - G2 . | A2 - - . B2 - B1 . | E2 - - . B2 - E2 .`,
    },
    {
      wave: "sine",
      gain: 0.025,
      ring: 2.5,
      notes: `. . . . . B6 . . | . . . . . . . . | . . . E7 . . G6 . | . . . . . . . .`,
    },
    { wave: "noise", gain: 0.06, ring: 0.25, notes: `. . . . B7 . . .` },
  ],
};

export default tune;
