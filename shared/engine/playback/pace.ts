import { FRAMES_PER_SECOND, isTurnBased, type Game, type GameEvent } from '../game';
import type { Line } from '../history/line';
import { SCENE_MEMORY_FRAMES, SETTLE_SECONDS, type RecentEvent } from '../scene';
import type { Motion, WaitingMotions } from './motion';
import type { Wait } from './wait';

/** What makes a game's frames, the clock or the player's moves, and all that follows from that. */
export interface Pace {
  /** Whether live play goes on while the player does nothing. */
  readonly realTime: boolean;
  /** How many frames pass in a second of watching. */
  readonly framesPerSecond: number;
  /** How long the picture goes on moving after its frame was made. */
  readonly settleSeconds: number;
  /** The share of a scene's blend in which, roughly, views finish moving things. */
  readonly glideShare: number;
  /** How many steps of Undo "try that again" goes back. */
  readonly retrySteps: number;
  /** The steps a second of an Undo or Redo that is held down: at first, and at most. */
  readonly repeatRates: { readonly first: number; readonly top: number };
  /** Yields once for each live frame to be played now. */
  liveFrames(input: WaitingMotions, dueByClock: () => number): Iterator<void>;
  /** What live play makes of a wait that it is asked for. */
  waitFor(wait: Wait): Wait | null;
  /** Whether a motion can go into the frame that has an earlier one. */
  sharesFrame(motion: Motion, earlier: Motion, dragging: boolean): boolean;
  /** Whether a frame is inside a gesture, so that Undo and Redo do not stop on it. */
  isMidGesture(line: Line, frame: number): boolean;
  /** A scene's blend, from how far time has come into its frame and how long ago that was made. */
  blend(phase: number, ageSeconds: number): number;
  /** The events that a scene still shows. */
  recentEvents(
    eventsAt: (frame: number) => readonly GameEvent[],
    frame: number,
    blend: number,
  ): RecentEvent[];
}

const CLOCK: Pace = {
  realTime: true,
  framesPerSecond: FRAMES_PER_SECOND,
  settleSeconds: 0,
  glideShare: 1,
  retrySteps: 3 * FRAMES_PER_SECOND,
  repeatRates: { first: 15, top: 600 },
  *liveFrames(_input, dueByClock) {
    for (let due = dueByClock(); due > 0; due--) yield;
  },
  waitFor: (wait) => wait,
  sharesFrame(motion, earlier, dragging) {
    // A drag gets to where the button came up, however soon after the last move that was.
    if (earlier.type === 'point')
      return !(dragging && motion.type === 'up' && motion.action === 'press');
    // A click happens where the button went down, not where the pointer went next.
    if (motion.type === 'point') return earlier.type !== 'down' || earlier.action !== 'press';
    return motion.type === 'fire' ? earlier.type !== 'fire' : earlier.action !== motion.action;
  },
  isMidGesture: () => false,
  blend: (phase) => phase,
  recentEvents(eventsAt, now, blend) {
    const recent: RecentEvent[] = [];
    for (let frame = Math.max(1, now - SCENE_MEMORY_FRAMES + 1); frame <= now; frame++) {
      const age = (now - frame + blend) / FRAMES_PER_SECOND;
      for (const event of eventsAt(frame)) recent.push(aged(event, frame, age));
    }
    return recent;
  },
};

const GESTURES: Pace = {
  realTime: false,
  framesPerSecond: 30,
  settleSeconds: SETTLE_SECONDS,
  glideShare: 0.35,
  retrySteps: 3,
  // A step is a whole move, which the eye has to follow.
  repeatRates: { first: 4, top: 20 },
  *liveFrames(input) {
    while (input.hasTurn) yield;
  },
  waitFor: () => null,
  // One motion makes one frame. Only a hover before it comes along.
  sharesFrame: (_motion, earlier, dragging) => earlier.type === 'point' && !dragging,
  isMidGesture(line, frame) {
    if (line.controlsAt(frame).held.length === 0) return false;
    // A gesture that was cut short by a seek has no release: the next one follows it directly.
    const { held, pressed, once } = line.controlsAt(frame + 1);
    return held.length > pressed.length || (held.length === 0 && once === null);
  },
  blend: (_phase, ageSeconds) => Math.min(1, ageSeconds / SETTLE_SECONDS),
  recentEvents(eventsAt, frame, blend) {
    const age = blend * SETTLE_SECONDS;
    return blend < 1 ? eventsAt(frame).map((event) => aged(event, frame, age)) : [];
  },
};

const TURNS: Pace = { ...GESTURES, framesPerSecond: 4 };

// A spread that adds fields is many times slower, and a busy scene has hundreds of events.
function aged(event: GameEvent, frame: number, age: number): RecentEvent {
  return { frame, age, ...event };
}

/** The strategy for a game's `pace`. Nothing else needs to ask which it has. */
export function paceOf(game: Pick<Game, 'pace' | 'actions'>): Pace {
  if (game.pace === 'clock') return CLOCK;
  return isTurnBased(game) ? TURNS : GESTURES;
}
