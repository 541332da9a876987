import type { GameEvent } from '../../shared/engine/game';

/** One synthesised note, with a quick attack and an exponential decay. */
export interface Tone {
  /** `noise` is white noise through a band-pass filter at `hertz`. */
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  readonly hertz: number;
  /** The pitch that it slides to by its end. */
  readonly glideTo?: number;
  readonly seconds: number;
  /** From 0 to 1. About 0.2 suits a frequent sound, and 0.5 a rare one. */
  readonly gain: number;
  /** Seconds to wait first. */
  readonly delay?: number;
}

/** A game's sounds, by the type of event. */
export type Voice = Readonly<Record<string, (event: GameEvent) => readonly Tone[]>>;

/** What events sound like: the last of each type, so that ten bricks are not ten times as loud. */
export function tonesOf(voice: Voice, events: readonly GameEvent[]): Tone[] {
  const heard = new Map(events.map((event) => [event.type, event]));
  return [...heard.values()].flatMap((event) => voice[event.type]?.(event) ?? []);
}

const PENTATONIC_SEMITONES = [0, 2, 4, 7, 9];
const MIDDLE_C_HERTZ = 261.63;

/** A step of the C major pentatonic scale, 0 being middle C. Any of these sound well together. */
export function note(step: number): number {
  const octave = Math.floor(step / PENTATONIC_SEMITONES.length);
  const semitones = PENTATONIC_SEMITONES[step - octave * PENTATONIC_SEMITONES.length] ?? 0;
  return MIDDLE_C_HERTZ * 2 ** (octave + semitones / 12);
}

/** Steps of the scale, one after the other. */
export function arpeggio(
  steps: readonly number[],
  gapSeconds: number,
  tone: Omit<Tone, 'hertz' | 'delay'>,
): Tone[] {
  return steps.map((step, index) => ({ ...tone, hertz: note(step), delay: index * gapSeconds }));
}
