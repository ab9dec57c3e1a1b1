import type { Sound } from "../../../ui/audio/sound.ts";
import { noteHz, type Tone } from "../../../ui/audio/synth.ts";

function chime(note: string, at: number, length: number, gain = 0.16): Tone {
  return { wave: "sine", hz: noteHz(note), at, length, gain };
}

function clack(at: number, hz: number): Tone {
  return { wave: "noise", hz, at, length: 0.045, gain: 0.22 };
}

/** Each step of a combo starts one note higher. */
const COMBO_NOTES = ["C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6"];

export function matchSound(combo: number, slid: boolean): Sound {
  return [
    { wave: "sine", hz: 320, toHz: 760, length: 0.08, gain: 0.16 },
    chime(COMBO_NOTES[combo - 1], 0.02, 0.3),
    chime(COMBO_NOTES[combo + 2], 0.09, 0.5, 0.13),
    ...slid ? [clack(0.13, 700)] : [],
  ];
}

export const SOUNDS = {
  select: [clack(0, 2200), { wave: "triangle", hz: 620, toHz: 700, length: 0.08, gain: 0.13 }],
  deselect: [{ wave: "triangle", hz: 520, toHz: 400, length: 0.08, gain: 0.11 }],
  step: [{ wave: "sine", hz: 900, length: 0.03, gain: 0.04 }],
  differ: [{ wave: "triangle", hz: 330, toHz: 260, length: 0.16, gain: 0.16 }],
  miss: [
    { wave: "triangle", hz: 311, length: 0.12, gain: 0.18 },
    { wave: "triangle", hz: 233, at: 0.12, length: 0.22, gain: 0.18 },
  ],
  blocked: [
    clack(0, 900),
    clack(0.11, 750),
    { wave: "triangle", hz: 290, toHz: 180, length: 0.1, gain: 0.25 },
    { wave: "triangle", hz: 250, toHz: 150, at: 0.11, length: 0.14, gain: 0.25 },
  ],
  undo: [{ wave: "sine", hz: 760, toHz: 330, length: 0.18, gain: 0.15 }],
  hint: [chime("E6", 0, 0.25, 0.08), chime("G6", 0.07, 0.25, 0.08), chime("C7", 0.14, 0.4, 0.06)],
  shuffle: [1800, 2600, 1400, 2200, 1600, 2800, 1900].map((hz, index) => clack(index * 0.045, hz)),
  stuck: [chime("E4", 0.25, 0.3, 0.2), chime("C4", 0.42, 0.3, 0.2), chime("A3", 0.6, 0.6, 0.22)],
  hurry: [{ wave: "triangle", hz: 880, length: 0.06, gain: 0.1 }],
} satisfies Record<string, Sound>;
