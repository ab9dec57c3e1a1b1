/** A sound for each thing that happens. */
import type { Sound } from "../../ui/audio/sound.ts";
import { noteHz, type Tone } from "../../ui/audio/synth.ts";
import type { Award } from "../field/scoring.ts";
import type { BlocksEvent } from "../state.ts";

function run(notes: string[], gap: number, wave: Tone["wave"], gain: number): Tone[] {
  return notes.map((note, index) => ({
    wave,
    gain,
    hz: noteHz(note),
    at: index * gap,
    length: 0.26,
  }));
}

const SOUNDS: Record<BlocksEvent["type"], Sound> = {
  slide: [{ wave: "triangle", hz: 420, length: 0.035, gain: 0.1 }],
  turn: [{ wave: "triangle", hz: 520, toHz: 820, length: 0.07, gain: 0.13 }],
  soft: [{ wave: "sine", hz: 250, length: 0.03, gain: 0.08 }],
  hold: [{ wave: "sine", hz: 740, toHz: 370, length: 0.13, gain: 0.15 }],
  undo: [{ wave: "triangle", hz: 260, toHz: 620, length: 0.16, gain: 0.14 }],
  drop: [{ wave: "noise", hz: 1800, toHz: 220, length: 0.13, gain: 0.26 }],
  // A phone's speaker cannot play the low thump, so a click goes with it.
  lock: [{ wave: "sine", hz: 170, toHz: 65, length: 0.13, gain: 0.3 }, {
    wave: "triangle",
    hz: 640,
    toHz: 420,
    length: 0.06,
    gain: 0.12,
  }],
  faster: run(["A4", "D5", "F#5", "A5", "D6"], 0.07, "square", 0.05),
  restart: run(["E4", "Eb4", "Bb3", "E3"], 0.11, "sawtooth", 0.08),
};

const LADDER = ["C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6", "C7"];
const SPIN: Tone = { wave: "square", hz: 300, toHz: 1400, length: 0.22, gain: 0.06 };

/** More lines make a longer run of notes, and a combo starts it higher. */
function chime({ lines, combo, spin }: Award): Tone[] {
  const from = Math.min(combo, 5);
  const notes = lines > 0 ? LADDER.slice(from, from + lines + 2) : [];
  return [...run(notes, 0.055, "triangle", 0.17), ...spin === "none" ? [] : [SPIN]];
}

export function soundOf(event: BlocksEvent): Sound {
  return [...SOUNDS[event.type], ...event.type === "lock" ? chime(event.award) : []];
}
