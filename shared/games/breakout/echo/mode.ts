import type { LoopState } from '../../../engine/echo/loop-state';
import { timeLoop } from '../../../engine/echo/time-loop';
import { FRAMES_PER_SECOND, NO_EVENTS, type JsonObject, type Step } from '../../../engine/game';
import { msg } from '../../../text/translate';
import { FIELD } from '../court';
import { BEAT_FRAMES, columnAt } from './grid';
import type { Layout } from './layout';
import type { EchoStage } from './stage';
import { ECHO_STAGES } from './stages';
import { spawn, steer, type Player } from './steering';
import { beginWorld, countFrames, crossTiles, playBeat, type World } from './world';

/** The win waits for the last pane to fall. */
const FINALE_FRAMES = FRAMES_PER_SECOND;

/** Time to go and wait where a lost ball would have landed. */
const EMPTY_FRAMES = 1.5 * FRAMES_PER_SECOND;

/** A round of Breakout's echo mode. */
export type EchoState = LoopState<EchoStage, World, Player>;

/** Twelve stages in which more balls must be returned than one paddle can reach. */
export const ECHO = timeLoop<EchoStage, World, Player>({
  id: { game: 'breakout', mode: 'echo', rules: 1 },
  title: msg('Breakout'),
  pace: 'clock',
  field: FIELD,
  // Nothing is served, but only a game that has `press` gets a pointer.
  actions: { left: 'held', right: 'held', press: 'held' },
  stages: ECHO_STAGES,
  begin: ({ layout }) => beginWorld(layout),
  spawn: ({ layout }, index) => spawn(layout, index),
  act: steer,
  step(world, selves, { layout }, tick) {
    const { state, events } = moveBalls(layout, world, selves, tick);
    return { state: countFrames(layout, state, tick), events };
  },
  isClinched: ({ framesClear }) => framesClear > 0,
  isWon: ({ framesClear }) => framesClear >= FINALE_FRAMES,
  isSpent: ({ framesEmpty }) => framesEmpty >= EMPTY_FRAMES,
  describe,
  describeSelf: ({ paddle: { x, y, width, height } }) => ({ x, y, width, height }),
  fingerprint: ({ balls, breaks, ringing }, selves) => [
    ...balls.flatMap(({ column, row, dx, dy }) => [column, row, dx, dy]),
    ...breaks.map((broken) => broken?.tick ?? 0),
    ...ringing,
    ...selves.map(({ paddle }) => paddle.x),
  ],
});

/** The column that a self stands in. */
export function columnOf({ paddle }: Player): number {
  return columnAt(paddle.centre);
}

function moveBalls(
  layout: Layout,
  world: World,
  selves: readonly Player[],
  tick: number,
): Step<World> {
  switch (tick % BEAT_FRAMES) {
    case 0:
      return playBeat(layout, world, selves.map(columnOf), tick);
    case BEAT_FRAMES / 2:
      return crossTiles(layout, world, tick);
    default:
      return { state: world, events: NO_EVENTS };
  }
}

function describe({ balls, breaks }: World, { layout }: EchoStage): JsonObject {
  return {
    field: { ...FIELD },
    balls: balls.map((ball) => ({ ...ball })),
    panes: layout.panes.map(({ tint, mends }, pane) => ({
      tint,
      mends,
      brokenAt: breaks[pane]?.tick ?? null,
    })),
  };
}
