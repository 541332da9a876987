import { arpeggio, note, type Tone, type Voice } from '../../sound/tone';

const CHIME = { wave: 'triangle', seconds: 0.22, gain: 0.2 } as const;
const CLICK: Tone = { wave: 'noise', hertz: 3200, seconds: 0.025, gain: 0.16 };
const THUMP: Tone = { wave: 'sine', hertz: 190, glideTo: 70, seconds: 0.12, gain: 0.4 };
const SHUFFLE: Tone = { wave: 'noise', hertz: 900, glideTo: 2600, seconds: 0.2, gain: 0.12 };
const SAG: Tone = { wave: 'triangle', hertz: note(0), glideTo: note(-4), seconds: 0.4, gain: 0.32 };

// A perfect lock sounds a step higher for every so many points, so a streak climbs.
const POINTS_PER_STEP = 170;

function pip(step: number, gain = 0.16): Tone {
  return { wave: 'sine', hertz: note(step), seconds: 0.09, gain };
}

/** Clicks for snaps, a stamp's thump for a lock, and chimes. */
export const FIT_VOICE: Voice = {
  snap: () => [CLICK, pip(7, 0.1)],
  true: () => [CLICK, pip(8), { ...pip(10), delay: 0.05 }],
  tick: () => [{ wave: 'triangle', hertz: note(12), seconds: 0.03, gain: 0.1 }],
  lock: () => [THUMP, ...arpeggio([3, 5], 0.06, CHIME)],
  perfect: ({ value = 0 }) => {
    const root = 5 + Math.floor(value / POINTS_PER_STEP);
    return [THUMP, ...arpeggio([root, root + 2, root + 3], 0.055, CHIME)];
  },
  late: () => [SAG],
  loose: () => [THUMP, SAG],
  finish: () =>
    [5, 7, 8, 10, 12].map((step, index) => ({
      ...CHIME,
      hertz: note(step),
      seconds: 0.4,
      delay: 0.3 + index * 0.08,
    })),
  sheet: () => [SHUFFLE],
};

/** Each kind of shape has a note of its own. */
export const STUDIO_VOICE: Voice = {
  add: ({ value = 0 }) => [{ ...CHIME, hertz: note(5 + value) }, CLICK],
  select: ({ value = 0 }) => [pip(5 + value, 0.1)],
  delete: () => [{ ...SHUFFLE, hertz: 2200, glideTo: 600 }],
  fill: () => [CLICK, pip(8, 0.1)],
  erase: () => [CLICK, pip(5, 0.1)],
  full: () => [THUMP],
};
