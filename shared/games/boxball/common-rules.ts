import type { Game, JsonObject } from '../../engine/game';
import { AREA } from './area';
import { BALL_RADIUS } from './ball';
import { EASY } from './levels';
import type { Stall, Standing } from './stall';

/** How a player stands before a round. */
export function newcomer(seed: number): Standing {
  return { level: EASY, streak: 0, score: 0, dice: seed };
}

/** The fields that the `state` command prints in both modes. */
export function describeStall(stall: Stall): JsonObject {
  const { level, box, message, ballsLeft, caught, missed, streak } = stall;
  return {
    difficulty: level.difficulty,
    lineY: level.lineY,
    box: { x: box.x, width: box.width },
    balls: stall.balls.map(({ x, y }) => ({ x, y, radius: BALL_RADIUS })),
    message,
    ballsLeft,
    caught,
    missed,
    streak,
  };
}

/** The part of the game contract that is the same in both modes. */
export const COMMON_RULES = {
  title: 'Boxball',
  pace: 'clock',
  scored: true,
  field: { width: AREA.width, height: AREA.height },
  actions: { press: 'held', easy: 'once', medium: 'once', hard: 'once' },
  fingerprint: ({ dice, score, ballsLeft, box, balls }) => [
    ...[dice, score, ballsLeft, box.x, box.width],
    ...balls.flatMap(({ x, y }) => [x, y]),
  ],
} satisfies Partial<Game<Stall>>;
