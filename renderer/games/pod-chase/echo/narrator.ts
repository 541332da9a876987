import type { GameEvent, Step } from '../../../../shared/engine/game';
import { itemAt } from '../../../../shared/engine/item-at';
import { tileAt, type EchoPod } from '../../../../shared/games/pod-chase/echo/stage';
import { canEnter, isSolid } from '../../../../shared/games/pod-chase/echo/terrain';
import {
  COLUMNS,
  HEADINGS,
  ROWS,
  sameSquare,
  STRIDES,
  type BoardSquare,
  type Heading,
} from '../../../../shared/games/pod-chase/square';
import { counted } from '../../../ui/phrases';
import type { Narrator } from '../../narrator';
import { COMPASS, nearestFirst, wayTo } from '../bearings';
import type { EchoState } from './framing';
import { arrivalsOn, groundName, podName, thingsOn } from './square-words';

const SQUARES: readonly BoardSquare[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  x: index % COLUMNS,
  y: Math.floor(index / COLUMNS),
}));

/** Tells an Echo stage in words, with places as moves from the player. The caption tells a paradox. */
export const ECHO_NARRATOR: Narrator<EchoState> = {
  outcome(step, before) {
    const { state, events } = step;
    if (state.echoes.length > before.echoes.length)
      return [`Echo ${state.echoes.length} will repeat that loop. You are back at the start.`];
    return [
      ...events.flatMap((event) => eventWords(event, step)),
      ...doorsMoved(before, state),
      ...state.selves
        .slice(0, -1)
        .flatMap((echo, index) =>
          sameSquare(echo, before.selves[index] ?? echo) ? [] : [echoWords(state, index)],
        ),
    ];
  },

  situation(state) {
    const { stage, world, tick, echoes, outcome } = state;
    if (outcome !== 'playing') return [];
    if (tick === stage.ticks) return ['You are out of turns. End the loop, or go back.'];
    const player = playerOf(state);
    const open = HEADINGS.filter((heading) => canEnter(stage, world, beside(player, heading)));
    return [
      ...(tick === 0 && echoes.length === 0 && stage.lesson ? [stage.lesson] : []),
      `Open ways: ${open.map((heading) => COMPASS[heading]).join(', ') || 'none'}.`,
      `You are at ${player.x}, ${player.y}.`,
      `${counted(stage.ticks - tick, 'turn')} left.`,
    ];
  },

  overview(state) {
    const { stage, world, selves } = state;
    const player = playerOf(state);
    const listed = <Thing extends BoardSquare>(
      things: readonly Thing[],
      nameOf: (thing: Thing) => string,
    ): string[] =>
      nearestFirst(things, player).map((thing) => `${nameOf(thing)}: ${wayTo(thing, player)}.`);
    const fittings = SQUARES.filter((square) => {
      const tile = tileAt(stage, square);
      return 'circuit' in tile || tile.type === 'hourglass';
    });
    return [
      ...(stage.solid ? ['Selves are solid here, so keep out of your echoes’ way.'] : []),
      ...(stage.nets ? ['Two selves in line catch all the pods between them.'] : []),
      ...listed<EchoPod>(world.pods, podName),
      ...listed(world.crates, ({ kind }) => (kind === 'stone' ? 'Stone' : 'Crate')),
      ...listed(fittings, (square) => groundName(state, square)),
      ...selves.slice(0, -1).map((_, index) => echoWords(state, index)),
      ...ECHO_NARRATOR.situation(state),
    ];
  },

  player: playerOf,

  square(state, at) {
    const { stage } = state;
    const ground = SQUARES.filter((square) => tileAt(stage, square).type !== 'wall');
    const isNear = (axis: 'x' | 'y'): boolean =>
      ground.some((square) => Math.abs(square[axis] - at[axis]) <= 1);
    if (!isNear('x') || !isNear('y')) return null;
    const names = [...thingsOn(state, at), groundName(state, at)];
    return [...names.map((name) => `${name}.`), ...arrivalsOn(state, at)];
  },
};

function playerOf({ selves }: EchoState): BoardSquare {
  return itemAt(selves, selves.length - 1);
}

function beside({ x, y }: BoardSquare, heading: Heading): BoardSquare {
  return { x: x + STRIDES[heading].x, y: y + STRIDES[heading].y };
}

function echoWords(state: EchoState, index: number): string {
  return `Echo ${index + 1}: ${wayTo(itemAt(state.selves, index), playerOf(state))}.`;
}

function eventWords(event: GameEvent, { state }: Step<EchoState>): string[] {
  const player = playerOf(state);
  const way = wayTo(event, player);
  switch (event.type) {
    case 'bump': {
      const ahead = beside(player, itemAt(HEADINGS, event.value ?? 0));
      return [`Blocked: ${thingsOn(state, ahead)[0] ?? groundName(state, ahead)}.`];
    }
    case 'step':
      return tileAt(state.stage, player).type === 'floor' ? [] : [`${groundName(state, player)}.`];
    case 'wait':
      return ['You waited.'];
    case 'push':
    case 'push-stone':
      return [`Pushed: ${thingsOn(state, event).at(-1)}, now ${way}.`];
    case 'crack':
      return [`Ice gave way ${way}.`];
    case 'dart':
      return [`The shy pod darted, and is now ${way}.`];
    case 'catch':
      return [`A pod was caught ${way}! ${counted(state.world.pods.length, 'pod')} left.`];
    default:
      return [];
  }
}

function doorsMoved(before: EchoState, now: EchoState): string[] {
  const moved = SQUARES.filter(
    (square) => isSolid(now.stage, before.world, square) !== isSolid(now.stage, now.world, square),
  );
  return [...new Set(moved.map((square) => `${groundName(now, square)}.`))];
}
