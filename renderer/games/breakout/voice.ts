import type { GameEvent } from '../../../shared/engine/game';
import { CELL } from '../../../shared/games/breakout/court';
import type { BreakoutEventType } from '../../../shared/games/breakout/frame';
import { POWER_SPECS } from '../../../shared/games/breakout/power';
import { arpeggio, note, type Tone } from '../../sound/tone';
import { powerOf } from './power-looks';

const TOP_ROW_STEP = 13;

// The wall is a xylophone: each row has its note of the scale, rising towards the ceiling.
function rowNote({ y }: GameEvent): number {
  return note(TOP_ROW_STEP - Math.floor(y / CELL.height));
}

/** Breakout's sounds: glass chimes over soft knocks. */
export const VOICE = {
  serve: () => [{ wave: 'sine', hertz: note(0), glideTo: note(5), seconds: 0.12, gain: 0.2 }],
  wall: () => [{ wave: 'sine', hertz: note(-2), seconds: 0.06, gain: 0.14 }],
  paddle: () => [
    { wave: 'triangle', hertz: note(-5), seconds: 0.13, gain: 0.28 },
    { wave: 'sine', hertz: note(0), seconds: 0.07, gain: 0.12 },
  ],
  net: () => [{ wave: 'triangle', hertz: note(-7), glideTo: note(3), seconds: 0.25, gain: 0.3 }],
  clank: () => [
    { wave: 'triangle', hertz: 620, seconds: 0.07, gain: 0.08 },
    { wave: 'sine', hertz: 1710, seconds: 0.1, gain: 0.04 },
  ],
  crack: (event) => [
    { wave: 'triangle', hertz: rowNote(event) / 2, seconds: 0.08, gain: 0.16 },
    { wave: 'noise', hertz: 2600, seconds: 0.04, gain: 0.08 },
  ],
  break: (event) => [
    { wave: 'sine', hertz: rowNote(event), seconds: 0.28, gain: 0.17 },
    { wave: 'noise', hertz: 5200, seconds: 0.07, gain: 0.05 },
  ],
  combo: ({ value = 0 }) =>
    arpeggio([value + 4, value + 6], 0.06, { wave: 'triangle', seconds: 0.18, gain: 0.12 }),
  blast: () => [
    { wave: 'noise', hertz: 420, glideTo: 90, seconds: 0.32, gain: 0.25 },
    { wave: 'sine', hertz: 110, glideTo: 45, seconds: 0.25, gain: 0.22 },
  ],
  unlock: () => arpeggio([0, 3, 5], 0.07, { wave: 'triangle', seconds: 0.25, gain: 0.06 }),
  grow: (event) => [
    { wave: 'sine', hertz: rowNote(event) / 2, glideTo: rowNote(event), seconds: 0.16, gain: 0.04 },
  ],
  scatter: () => [{ wave: 'triangle', hertz: 330, glideTo: 990, seconds: 0.12, gain: 0.1 }],
  'move-on': () => arpeggio([3, 5], 0.09, { wave: 'triangle', seconds: 0.3, gain: 0.2 }),
  shot: () => [{ wave: 'triangle', hertz: 1100, glideTo: 440, seconds: 0.08, gain: 0.06 }],
  lightning: () => [{ wave: 'noise', hertz: 3200, glideTo: 300, seconds: 0.35, gain: 0.1 }],
  power: ({ value }) => {
    const good = POWER_SPECS[powerOf(value)].good;
    const steps = good ? [5, 7, 8, 10] : [1, -1, -3];
    return arpeggio(steps, 0.055, { wave: 'triangle', seconds: 0.16, gain: 0.2 });
  },
  drain: () => [{ wave: 'sine', hertz: note(-1), glideTo: note(-6), seconds: 0.16, gain: 0.12 }],
  'life-lost': () => arpeggio([2, -1, -3, -6], 0.11, { wave: 'triangle', seconds: 0.3, gain: 0.3 }),
  clear: () => arpeggio([0, 2, 3, 5, 7, 10], 0.08, { wave: 'triangle', seconds: 0.45, gain: 0.26 }),
} satisfies Partial<Record<BreakoutEventType, (event: GameEvent) => readonly Tone[]>>;
