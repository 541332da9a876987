import type { GameEvent } from '../../../shared/engine/game';
import { SAFE_TENSION } from '../../../shared/games/fishing/fight';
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

// The stronger the fish, the lower its sounds.
function pitchOf({ value: power = 1 }: GameEvent): number {
  return 420 / (0.5 + power);
}

/** With a sound for each move of a fight, so that it can be played by ear. */
export const FIGHTING_VOICE: Voice = {
  ...VOICE,
  rest: () => arpeggio([3, 5], 0.06, { wave: 'sine', seconds: 0.14, gain: 0.16 }),
  run: (event) => [
    {
      wave: 'sawtooth',
      hertz: pitchOf(event),
      glideTo: pitchOf(event) * 3,
      seconds: 0.5,
      gain: 0.12,
    },
  ],
  dive: (event) => [
    {
      wave: 'sawtooth',
      hertz: pitchOf(event) * 1.5,
      glideTo: pitchOf(event) / 3,
      seconds: 0.55,
      gain: 0.14,
    },
  ],
  thrash: (event) =>
    [0, 0.09, 0.18, 0.27, 0.36].map((delay) => ({
      wave: 'noise',
      hertz: pitchOf(event) * 5,
      seconds: 0.07,
      gain: 0.26,
      delay,
    })),
  sulk: (event) =>
    [0, 0.22].map((delay) => ({
      wave: 'triangle',
      hertz: pitchOf(event) / 2,
      seconds: 0.2,
      gain: 0.3,
      delay,
    })),
  // A strained line creaks ever higher, and a slack one knocks ever lower.
  tension: ({ value = 0 }) =>
    value > SAFE_TENSION
      ? [{ wave: 'square', hertz: 1500 * value * value, seconds: 0.04, gain: 0.07 * value }]
      : [{ wave: 'triangle', hertz: 110 + 300 * value, seconds: 0.05, gain: 0.14 }],
  snap: () => [
    { wave: 'noise', hertz: 4200, seconds: 0.06, gain: 0.4 },
    { wave: 'triangle', hertz: 1300, glideTo: 120, seconds: 0.4, gain: 0.24 },
  ],
  thrown: () => [
    plop(200, 0.24),
    ...arpeggio([1, -2], 0.12, { wave: 'triangle', seconds: 0.24, gain: 0.2 }),
  ],
  shadow: () => arpeggio([-5, -2, 0], 0.2, { wave: 'sine', seconds: 0.9, gain: 0.26 }),
  stir: ({ value = 0 }) => (value < 1 ? [plop(160 + 240 * value, 0.08)] : []),
  emerge: () => arpeggio([0, 3, 5, 8, 10], 0.07, { wave: 'triangle', seconds: 0.5, gain: 0.22 }),
  leave: () => arpeggio([0, -2, -5], 0.16, { wave: 'sine', seconds: 0.5, gain: 0.16 }),
};
