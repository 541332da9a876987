import type { LoopRules } from '../../../engine/echo/loop-rules';
import { timeLoop } from '../../../engine/echo/time-loop';
import type { JsonObject } from '../../../engine/game';
import { itemAt } from '../../../engine/item-at';
import { COMMON_RULES, headingOf } from '../common-rules';
import { withStonesLeft } from './solid';
import type { PodStage } from './stage';
import { ECHO_STAGES } from './stages';
import type { PodWorld } from './terrain';
import { playTurn, squareOf, tryMove, type PodSelf } from './turn';

export type { PodSelf };

const RULES: LoopRules<PodStage, PodWorld, PodSelf> = {
  ...COMMON_RULES,
  id: { game: 'pod-chase', mode: 'echo', rules: 1 },
  actions: { ...COMMON_RULES.actions, wait: 'once' },
  stages: ECHO_STAGES,

  begin: ({ pods, start, crates }, selves) => ({
    pods,
    squares: Array.from({ length: selves }, () => start),
    broken: [],
    crates,
    paradox: null,
  }),
  carryOver: (fresh, left) => ({ ...fresh, crates: withStonesLeft(fresh.crates, left.crates) }),
  spawn: ({ start }) => ({ x: start.x, y: start.y, bumped: null }),
  act: (_self, controls, world, stage, _tick, echoes) =>
    tryMove(stage, world, echoes, headingOf(controls)),
  step: playTurn,
  isWon: ({ pods }) => pods.length === 0,
  isLost: ({ paradox }) => paradox !== null,

  describe,
  describeSelf: squareOf,
  fingerprint: ({ pods, broken, crates }, selves) => [
    ...[...selves, ...pods, ...crates].flatMap(({ x, y }) => [x, y]),
    ...broken,
  ],
};

/** Catch every pod of a stage within one loop, with the help of your earlier selves. */
export const echo = timeLoop(RULES);

function describe({ pods, squares, crates, paradox }: PodWorld, stage: PodStage): JsonObject {
  return {
    player: squareOf(itemAt(squares, squares.length - 1)),
    pods: pods.map(({ x, y, direction, kind }) => ({ x, y, direction, kind })),
    caught: stage.pods.length - pods.length,
    solid: stage.solid,
    crates: crates.filter(({ kind }) => kind === 'crate').map(squareOf),
    stones: crates.filter(({ kind }) => kind === 'stone').map(squareOf),
    paradox: paradox && { ...paradox, self: paradox.self + 1 },
  };
}
