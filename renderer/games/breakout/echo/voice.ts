import type { GameEvent } from '../../../../shared/engine/game';
import type { EchoEventType } from '../../../../shared/games/breakout/echo/world';
import { arpeggio, note, type Tone } from '../../../sound/tone';
import { VOICE } from '../voice';

const SHATTER_STEPS = [7, 9, 10, 12, 13, 15];
const TILES_PER_NOTE = 3;

/** Each self has a note of its own, so that selves who play together make a chord. */
export const ECHO_VOICE = {
  serve: VOICE.serve,
  wall: VOICE.wall,
  drain: VOICE.drain,
  paddle: ({ value = 0 }) => [
    { wave: 'triangle', hertz: note(2 * value - 5), seconds: 0.22, gain: 0.24 },
    { wave: 'sine', hertz: note(2 * value), seconds: 0.12, gain: 0.1 },
  ],
  shatter: ({ value = 0 }) => [
    { wave: 'noise', hertz: 5200, glideTo: 2400, seconds: 0.3, gain: 0.09 },
    ...arpeggio(SHATTER_STEPS.slice(0, 2 + value / TILES_PER_NOTE), 0.05, {
      wave: 'sine',
      seconds: 0.3,
      gain: 0.12,
    }),
  ],
  burn: () => [
    { wave: 'sawtooth', hertz: 520, glideTo: 70, seconds: 0.22, gain: 0.1 },
    { wave: 'noise', hertz: 3000, glideTo: 600, seconds: 0.2, gain: 0.12 },
  ],
  split: () => arpeggio([10, 12, 14], 0.03, { wave: 'triangle', seconds: 0.2, gain: 0.08 }),
  bell: ({ value = 0 }) => [
    { wave: 'sine', hertz: note(8 + 2 * value), seconds: 1.2, gain: 0.2 },
    { wave: 'sine', hertz: note(8 + 2 * value) * 2.76, seconds: 0.5, gain: 0.06 },
  ],
} satisfies Record<EchoEventType, (event: GameEvent) => readonly Tone[]>;
