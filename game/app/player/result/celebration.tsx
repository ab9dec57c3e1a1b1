/** Stars that land, a score that counts up, confetti for a record. See `result_motion.css`. */
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { playSound, type Sound } from "../../../ui/audio/sound.ts";
import { noteHz } from "../../../ui/audio/synth.ts";
import { prefersReducedMotion } from "../../../ui/canvas/stage.ts";
import type { Begun } from "../attempt.ts";

/** From the moment that the dialog opens. The styles keep the same times. */
const STAR_LANDS_MS = [350, 650, 950];
const COUNTED_MS = 1100;
const RECORD_MS = 1250;
const OVER_MS = 3400;

const CONFETTI_PIECES = 44;
/** Steps by this never come round to the same place, so pieces are spread evenly. */
const GOLDEN_RATIO = 0.618034;

function bell(note: string, at = 0): Sound {
  return [
    { wave: "sine", hz: noteHz(note), at, length: 0.55, gain: 0.13 },
    { wave: "sine", hz: noteHz(note) * 3, at, length: 0.16, gain: 0.03 },
  ];
}

const THUD: Sound = [{ wave: "sine", hz: 190, toHz: 70, length: 0.11, gain: 0.16 }];
const STAR_SOUNDS = ["G5", "C6", "E6"].map((note) => [...THUD, ...bell(note)]);
const RECORD_SOUND: Sound = [
  { wave: "noise", hz: 2400, toHz: 700, length: 0.2, gain: 0.16 },
  ...["C6", "E6", "G6", "C7"].flatMap((note, index) => bell(note, 0.07 * index)),
];

const celebrated = new WeakSet<Begun>();

/** Plays the sounds, and says whether things are moving. A game is celebrated only once. */
export function useCelebration(
  begun: Begun,
  { stars, record }: { stars: number; record: boolean },
): boolean {
  const [fresh] = useState(!begun.over && !celebrated.has(begun));
  const [moving, setMoving] = useState(fresh && !prefersReducedMotion());
  useEffect(() => {
    if (!fresh) return;
    celebrated.add(begun);
    const timers = [
      ...STAR_SOUNDS.slice(0, stars)
        .map((sound, index) => setTimeout(playSound, STAR_LANDS_MS[index], sound)),
      ...record ? [setTimeout(playSound, RECORD_MS, RECORD_SOUND)] : [],
      setTimeout(setMoving, OVER_MS, false),
    ];
    return () => timers.forEach(clearTimeout);
  }, []);
  return moving;
}

/** The text is the final score from the start. The running count is only painted over it. */
export function FinalScore(
  { label, value, format, counting }: {
    label: string;
    value: number;
    format(value: number): string;
    counting: boolean;
  },
): VNode {
  const counter = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!counting) return;
    const { dataset } = counter.current!;
    const start = performance.now();
    let request = 0;
    function count(): void {
      const left = 1 - (performance.now() - start) / COUNTED_MS;
      if (left <= 0) return void delete dataset.count;
      dataset.count = format(Math.round(value * (1 - left * left)));
      request = requestAnimationFrame(count);
    }
    count();
    return () => {
      cancelAnimationFrame(request);
      delete dataset.count;
    };
  }, [counting]);
  return (
    <div class="score-place">
      <span ref={counter} class="counter" aria-hidden="true" />
      <p class="final-score">
        <span class="unseen">{label}</span>
        {format(value)}
      </p>
    </div>
  );
}

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI_PIECES }, (_, index) => (
        <i
          key={index}
          style={{ "--across": index / (CONFETTI_PIECES - 1), "--force": index * GOLDEN_RATIO % 1 }}
        />
      ))}
    </div>
  );
}
