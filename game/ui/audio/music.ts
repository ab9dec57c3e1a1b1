import type { Signal } from "@preact/signals";
import type { Label } from "../../messages/catalogue.ts";
import { storedSignal } from "../page/stored.ts";
import { noteHz, playTone, speaker, type Tone } from "./synth.ts";

export interface Tune {
  stepsPerMinute: number;
  voices: Voice[];
}

/** A tune that a player can choose as background music. */
export interface NamedTune extends Tune {
  name: Label;
}

export interface Voice {
  wave: Tone["wave"];
  gain: number;
  /**
   * A word a step: a note (`C4`, `F#3`), a chord (`C4+E4`), `-` to hold or `.` to rest.
   * `|` marks bars for the reader. A voice shorter than the longest repeats.
   */
  notes: string;
  /** How long a note rings, as a multiple of its written length. Drums want less than 1. */
  ring?: number;
}

export const musicOn: Signal<boolean> = storedSignal("music", true);

/** The place in its list of each game's chosen tune. */
export const chosenTunes: Signal<Record<string, number>> = storedSignal("tunes", {});

const LOOKAHEAD_SECONDS = 0.4;

/** Starts a tune, and returns the function that stops it. */
export function playTune(tune: Tune, repeat: boolean): () => void {
  const voices = tune.voices.map((voice) => ({ ...voice, words: voice.notes.match(/[^\s|]+/g)! }));
  const steps = repeat ? Infinity : Math.max(...voices.map(({ words }) => words.length));
  const stepSeconds = 60 / tune.stepsPerMinute;
  let output: GainNode | undefined;
  let step = 0;
  let due = 0;

  function schedule(): void {
    const destination = speaker();
    if (!destination) return;
    const audio = destination.context;
    if (!output) (output = new GainNode(audio)).connect(destination);
    due = Math.max(due, audio.currentTime + 0.02);
    for (
      ;
      step < steps && due < audio.currentTime + LOOKAHEAD_SECONDS;
      step++, due += stepSeconds
    ) {
      for (const { words, wave, gain, ring = 1.8 } of voices) {
        const index = step % words.length;
        if (words[index] === "-" || words[index] === ".") continue;
        let held = 1;
        while (words[index + held] === "-") held++;
        const length = held * stepSeconds * ring;
        for (const note of words[index].split("+")) {
          playTone(output, { wave, gain, length, hz: noteHz(note) }, due);
        }
      }
    }
    if (step === steps) clearInterval(timer);
  }

  const timer = setInterval(schedule, 100);
  schedule();
  return () => {
    clearInterval(timer);
    output?.gain.setTargetAtTime(0, output.context.currentTime, 0.03);
    setTimeout(() => output?.disconnect(), 300);
  };
}
