import { arpeggio, note, type Voice } from '../../../sound/tone';
import { MOVE_VOICE } from '../voice';

// A tritone apart, and so outside the scale that every other sound keeps to.
const CLASH_HERTZ = [466, 659];

/** The sounds of Pod Chase's echo modes. */
export const ECHO_VOICE: Voice = {
  ...MOVE_VOICE,
  wait: () => [{ wave: 'sine', hertz: note(-3), seconds: 0.06, gain: 0.08 }],
  plate: () => [
    { wave: 'square', hertz: 180, glideTo: 120, seconds: 0.06, gain: 0.07, delay: 0.08 },
    { wave: 'triangle', hertz: note(3), glideTo: note(8), seconds: 0.2, gain: 0.14, delay: 0.12 },
  ],
  hourglass: () => [{ wave: 'sine', hertz: note(12), glideTo: note(2), seconds: 0.5, gain: 0.16 }],
  crack: () => [{ wave: 'noise', hertz: 5200, glideTo: 1500, seconds: 0.22, gain: 0.16 }],
  dart: () => [{ wave: 'triangle', hertz: note(7), glideTo: note(14), seconds: 0.14, gain: 0.16 }],
  push: () => [
    { wave: 'noise', hertz: 520, glideTo: 260, seconds: 0.16, gain: 0.22 },
    { wave: 'triangle', hertz: 150, glideTo: 90, seconds: 0.1, gain: 0.26, delay: 0.12 },
  ],
  'push-stone': () => [
    { wave: 'noise', hertz: 240, glideTo: 120, seconds: 0.24, gain: 0.3 },
    { wave: 'sine', hertz: note(-5), seconds: 0.7, gain: 0.2, delay: 0.12 },
    { wave: 'sine', hertz: note(8), seconds: 0.7, gain: 0.07, delay: 0.12 },
  ],
  paradox: () => [
    { wave: 'noise', hertz: 7000, glideTo: 900, seconds: 0.5, gain: 0.3, delay: 0.12 },
    { wave: 'sine', hertz: 110, glideTo: 36, seconds: 1, gain: 0.45, delay: 0.12 },
    ...CLASH_HERTZ.map((hertz) => ({
      wave: 'sawtooth' as const,
      hertz,
      glideTo: hertz / 4,
      seconds: 1.1,
      gain: 0.09,
      delay: 0.14,
    })),
    ...arpeggio([19, 16, 18, 14], 0.07, { wave: 'sine', seconds: 0.25, gain: 0.06 }),
  ],
};
