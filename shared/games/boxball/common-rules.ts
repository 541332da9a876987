import type { Game, JsonObject } from '../../engine/game';
import { msg } from '../../text/translate';
import { AREA } from './area';
import { BALL_RADIUS } from './ball';
import { EASY } from './difficulty';
import type { BoxballState, CarryOver } from './state';

/** How a player stands before a round. */
export function freshStart(seed: number): CarryOver {
  return { difficulty: EASY, streak: 0, score: 0, dice: seed };
}

/** The fields that the `state` command prints in every mode but `echo`. */
export function describeState(state: BoxballState): JsonObject {
  const { difficulty, box, message, ballsLeft, caught, missed, streak } = state;
  return {
    difficulty: difficulty.name,
    lineY: difficulty.lineY,
    box: { x: box.x, width: box.width },
    balls: state.balls.map(({ x, y }) => ({ x, y, radius: BALL_RADIUS })),
    message,
    ballsLeft,
    caught,
    missed,
    streak,
  };
}

/** The part of the game contract that is the same in those modes. */
export const COMMON_RULES = {
  title: msg('Boxball'),
  pace: 'clock',
  scored: true,
  field: { width: AREA.width, height: AREA.height },
  actions: { press: 'held', easy: 'once', medium: 'once', hard: 'once' },
  fingerprint: ({ dice, score, ballsLeft, box, balls }) => [
    ...[dice, score, ballsLeft, box.x, box.width],
    ...balls.flatMap(({ x, y }) => [x, y]),
  ],
} satisfies Partial<Game<BoxballState>>;
