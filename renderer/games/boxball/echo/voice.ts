import { arpeggio, note, type Voice } from '../../../sound/tone';
import { VOICE } from '../voice';

const SPARKLE = { wave: 'sine', seconds: 0.12, gain: 0.07 } as const;

/** The stall's usual sounds, and one for each part. */
export const ECHO_VOICE: Voice = {
  drop: VOICE.drop,
  plank: VOICE.plank,
  miss: VOICE.miss,
  crate: VOICE.catch,
  bucket: () => [
    { wave: 'square', hertz: note(-3), glideTo: note(-5), seconds: 0.09, gain: 0.1 },
    { wave: 'triangle', hertz: note(2), glideTo: note(7), seconds: 0.25, gain: 0.16, delay: 0.06 },
  ],
  'bucket-out': () => [
    { wave: 'triangle', hertz: note(7), glideTo: note(0), seconds: 0.25, gain: 0.16 },
  ],
  bell: () => [
    { wave: 'sine', hertz: note(10), seconds: 0.9, gain: 0.2 },
    { wave: 'sine', hertz: note(10) * 2.76, seconds: 0.35, gain: 0.06 },
  ],
  target: () => arpeggio([7, 10], 0.05, { wave: 'square', seconds: 0.1, gain: 0.08 }),
  spring: () => [{ wave: 'triangle', hertz: 140, glideTo: 620, seconds: 0.24, gain: 0.24 }],
  cannon: () => [{ wave: 'sine', hertz: 220, glideTo: 110, seconds: 0.14, gain: 0.26 }],
  'cannon-out': () => [
    { wave: 'sine', hertz: 130, glideTo: 40, seconds: 0.4, gain: 0.45 },
    { wave: 'noise', hertz: 700, glideTo: 150, seconds: 0.35, gain: 0.3 },
  ],
  hat: () => arpeggio([12, 10, 8], 0.03, SPARKLE),
  'hat-out': () => arpeggio([8, 10, 12], 0.03, SPARKLE),
};
