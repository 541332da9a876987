import { SETTLE_SECONDS } from '../../../shared/engine/scene';
import { arpeggio, note, type Tone, type Voice } from '../../sound/tone';
import { GLIDE_SHARE } from './pieces';

// What happens on a square is heard as the pieces get there.
const ARRIVAL_SECONDS = (SETTLE_SECONDS * GLIDE_SHARE) / 2;

// The last catch rings first.
const FANFARE_SECONDS = 0.35;

function after(seconds: number, tones: readonly Tone[]): Tone[] {
  return tones.map((tone) => ({ ...tone, delay: seconds + (tone.delay ?? 0) }));
}

/** Glass and bells. A step's pitch follows the row, so a route plays a little tune. */
export const MOVE_VOICE: Voice = {
  step: ({ x, y }) => [{ wave: 'sine', hertz: note(y - 1 + (x % 2)), seconds: 0.09, gain: 0.09 }],
  bump: () => [{ wave: 'triangle', hertz: 130, glideTo: 80, seconds: 0.12, gain: 0.22 }],
  catch: ({ value = 60 }) => {
    const root = 4 + Math.min(5, Math.floor(value / 25));
    const bell = { wave: 'sine', seconds: 0.4, gain: 0.2 } as const;
    return after(ARRIVAL_SECONDS, arpeggio([root, root + 2, root + 5], 0.055, bell));
  },
};

/** The same, with what only happens under an open sky. */
export const VOICE: Voice = {
  ...MOVE_VOICE,
  miss: () =>
    after(ARRIVAL_SECONDS, [
      { wave: 'sine', hertz: note(4), glideTo: note(1), seconds: 0.2, gain: 0.12 },
    ]),
  spawn: () =>
    after(2 * ARRIVAL_SECONDS, [
      { wave: 'noise', hertz: 1400, glideTo: 4200, seconds: 0.25, gain: 0.06 },
      { wave: 'sine', hertz: note(8), glideTo: note(12), seconds: 0.25, gain: 0.08 },
    ]),
  solved: ({ value: stars = 1 }) => {
    const chime = { wave: 'triangle', seconds: 0.6, gain: 0.2 } as const;
    return after(FANFARE_SECONDS, arpeggio([5, 7, 8, 10].slice(0, stars + 1), 0.12, chime));
  },
  'past-par': () =>
    after(ARRIVAL_SECONDS, arpeggio([2, 0], 0.1, { wave: 'triangle', seconds: 0.2, gain: 0.12 })),
  'clear-sky': () =>
    after(ARRIVAL_SECONDS, [{ wave: 'sine', hertz: note(13), seconds: 0.14, gain: 0.05 }]),
};
