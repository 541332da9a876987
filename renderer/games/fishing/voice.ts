import { arpeggio, note, type Tone, type Voice } from '../../sound/tone';

function plop(hertz: number, gain: number, delay = 0): Tone {
  return { wave: 'sine', hertz, glideTo: hertz * 2.2, seconds: 0.09, gain, delay };
}

/** Water and soft bells. A strike rings higher as its multiplier grows. */
export const VOICE: Voice = {
  strike: ({ value = 0 }) => [
    plop(220, 0.3),
    ...arpeggio([value + 1, value + 3], 0.07, { wave: 'triangle', seconds: 0.22, gain: 0.2 }),
  ],
  snag: () => [plop(160, 0.3), { wave: 'triangle', hertz: note(0), seconds: 0.16, gain: 0.14 }],
  miss: () => [{ wave: 'sine', hertz: 240, glideTo: 150, seconds: 0.14, gain: 0.16 }],
  splash: () => [
    { wave: 'noise', hertz: 1900, glideTo: 600, seconds: 0.38, gain: 0.22 },
    plop(420, 0.1, 0.16),
    plop(560, 0.07, 0.27),
  ],
  land: () => arpeggio([5, 7, 8, 10], 0.065, { wave: 'sine', seconds: 0.42, gain: 0.2 }),
  bait: () => [plop(300, 0.18), plop(380, 0.12, 0.07)],
  nibble: ({ value = 0 }) => [plop(620 - 260 * value, 0.06)],
  stolen: () => arpeggio([3, 1, -1], 0.1, { wave: 'triangle', seconds: 0.2, gain: 0.18 }),
  arrive: () => [plop(260, 0.06), plop(340, 0.05, 0.09)],
};
