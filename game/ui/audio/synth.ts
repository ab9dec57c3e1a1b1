/** The one voice that all sounds and music are made of. */

export interface Tone {
  /** `noise` is filtered round `hz`. */
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  hz: number;
  /** The pitch that it slides to. */
  toHz?: number;
  /** Seconds after the sound's start. */
  at?: number;
  /** Seconds until it has died away. */
  length: number;
  /** From 0 to 1; about 0.2 is comfortable. */
  gain: number;
}

let output: AudioNode | undefined;
let noise: AudioBuffer | undefined;

/** Where all sound goes. Nothing until the user has touched the page: browsers allow none before. */
export function speaker(): AudioNode | undefined {
  if (!output && navigator.userActivation?.hasBeenActive === false) return;
  output ??= limiter(new AudioContext());
  const audio = output.context as AudioContext;
  if (audio.state !== "running") void audio.resume();
  return output;
}

/** Lifts quiet passages, and keeps sounds that pile up, as in a chain of blasts, from clipping. */
export function limiter(context: BaseAudioContext): AudioNode {
  const node = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 0,
    ratio: 20,
    attack: 0,
    release: 0.12,
  });
  node.connect(context.destination);
  return node;
}

/** Plays a tone into `output`, counting from `start` on the audio clock. */
export function playTone(output: AudioNode, tone: Tone, start: number): void {
  const { context } = output;
  const from = start + (tone.at ?? 0);
  const to = from + tone.length;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, from);
  envelope.gain.linearRampToValueAtTime(tone.gain, from + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.0005, to);
  envelope.connect(output);

  let source: AudioScheduledSourceNode;
  let pitched: OscillatorNode | BiquadFilterNode;
  if (tone.wave === "noise") {
    source = new AudioBufferSourceNode(context, { buffer: noiseBuffer(context), loop: true });
    pitched = new BiquadFilterNode(context, { type: "bandpass" });
    source.connect(pitched);
  } else {
    source = pitched = new OscillatorNode(context, { type: tone.wave });
  }
  pitched.frequency.setValueAtTime(tone.hz, from);
  if (tone.toHz) pitched.frequency.exponentialRampToValueAtTime(tone.toHz, to);
  pitched.connect(envelope);
  source.onended = () => envelope.disconnect();
  source.start(from);
  source.stop(to);
}

const SEMITONES = "C D EF G A B";

/** The pitch of a note such as `A4`, `F#3` or `Bb2`. */
export function noteHz(note: string): number {
  const accidental = note[1] === "#" ? 1 : note[1] === "b" ? -1 : 0;
  const semitone = SEMITONES.indexOf(note[0]) + accidental + 12 * Number(note.at(-1));
  return 440 * 2 ** ((semitone - 57) / 12);
}

function noiseBuffer(context: BaseAudioContext): AudioBuffer {
  if (noise) return noise;
  noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.getChannelData(0).forEach((_, index, samples) => samples[index] = Math.random() * 2 - 1);
  return noise;
}
