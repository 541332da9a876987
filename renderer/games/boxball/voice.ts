import type { GameEvent } from '../../../shared/engine/game';
import { multiplier } from '../../../shared/games/boxball/points';
import { arpeggio, note, type Tone, type Voice } from '../../sound/tone';

const CHIME = { wave: 'triangle', seconds: 0.28, gain: 0.2 } as const;

// Each bounce of one ball sounds a step higher than the last.
function knock(firstStep: number, seconds: number): (event: GameEvent) => Tone[] {
  return ({ value = 0 }) => [
    { wave: 'sine', hertz: note(firstStep + Math.min(value, 6)), seconds, gain: 0.2 },
    { wave: 'noise', hertz: 1800, seconds: 0.02, gain: 0.06 },
  ];
}

/** Wood, paper and a small fairground organ. */
export const VOICE = {
  drop: () => [{ wave: 'sine', hertz: note(8), glideTo: note(4), seconds: 0.12, gain: 0.14 }],
  'too-low': () => [{ wave: 'triangle', hertz: note(-3), seconds: 0.07, gain: 0.14 }],
  catch: ({ value = 1 }) => {
    const root = 2 + multiplier(value);
    return [
      { wave: 'sine', hertz: 190, glideTo: 95, seconds: 0.1, gain: 0.3 },
      ...arpeggio([root, root + 2, root + 4], 0.06, CHIME),
    ];
  },
  miss: () => [
    { wave: 'noise', hertz: 420, seconds: 0.12, gain: 0.16 },
    { wave: 'triangle', hertz: note(-1), glideTo: note(-4), seconds: 0.22, gain: 0.16 },
  ],
  difficulty: ({ value = 0 }) =>
    arpeggio([2 * value, 2 * value + 3], 0.05, { ...CHIME, gain: 0.14 }),
  pin: knock(8, 0.14),
  coconut: knock(2, 0.08),
  plank: knock(0, 0.06),
  drum: () => [{ wave: 'sine', hertz: 150, glideTo: 70, seconds: 0.22, gain: 0.36 }],
  cleared: () =>
    arpeggio([5, 7, 8, 10, 8, 10], 0.11, CHIME).map((tone) => ({
      ...tone,
      delay: (tone.delay ?? 0) + 0.25,
    })),
  stage: () => arpeggio([3, 5], 0.09, CHIME),
} satisfies Voice;
