import type { JsonObject } from '../../engine/game';
import { FIELD } from './court';
import type { BreakoutState } from './state';

/** What the `state` command prints. */
export function describe(state: BreakoutState): JsonObject {
  const { paddle, clock } = state;
  return {
    field: { ...FIELD },
    level: state.level,
    lives: state.lives,
    combo: state.combo,
    balls: state.balls.map(({ x, y, radius, grip }) => ({ x, y, radius, held: grip !== null })),
    paddle: { x: paddle.x, y: paddle.y, width: paddle.width, height: paddle.height },
    bricks: state.bricks.list().map((brick) => {
      const { x, y, width, height } = brick.boxAt(clock);
      return { x, y, width, height, kind: brick.kind };
    }),
    capsules: state.capsules.map(({ x, y, power }) => ({ x, y, power })),
    powers: state.powers.map(({ power, until }) => ({ power, framesLeft: until - clock })),
  };
}

/** The numbers that a checksum covers. */
export function fingerprint(state: BreakoutState): number[] {
  const { luck, score, lives, level, bricks, paddle, balls, capsules } = state;
  const positions = [...balls, ...capsules].flatMap(({ x, y }) => [x, y]);
  return [luck, score, lives, level, bricks.remaining, paddle.x, paddle.width, ...positions];
}
