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
import { t } from '../../../../shared/text/translate';
import type { Narrator } from '../../narrator';
import { COMPASS, nearestFirst, wayTo } from '../bearings';
import type { EchoState } from './framing';
import { arrivalsOn, crateName, echoName, groundName, podName, thingsOn } from './square-words';

const SQUARES: readonly BoardSquare[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  x: index % COLUMNS,
  y: Math.floor(index / COLUMNS),
}));

/** Tells an Echo stage in words, with places as moves from the player. The caption tells a paradox. */
export const ECHO_NARRATOR: Narrator<EchoState> = {
  outcome(step, before) {
    const { state, events } = step;
    if (state.echoes.length > before.echoes.length)
      return [
        t('Echo {echo} will repeat that loop. You are back at the start.', {
          echo: state.echoes.length,
        }),
      ];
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
    if (tick === stage.ticks) return [t('You are out of turns. End the loop, or go back.')];
    const player = playerOf(state);
    const open = HEADINGS.filter((heading) => canEnter(stage, world, beside(player, heading)));
    return [
      ...(tick === 0 && echoes.length === 0 && stage.lesson ? [t(stage.lesson)] : []),
      open.length === 0
        ? t('No way is open.')
        : // Translators: The directions in which the player can move.
          t('Open ways: {directions}.', {
            directions: open.map((heading) => t(COMPASS[heading])).join(', '),
          }),
      t('You are at {x}, {y}.', { x: player.x, y: player.y }),
      t('{count, plural, one {# turn left.} other {# turns left.}}', { count: stage.ticks - tick }),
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
      ...(stage.solid ? [t('Selves are solid here, so keep out of your echoes’ way.')] : []),
      ...(stage.nets ? [t('Two selves in line catch all the pods between them.')] : []),
      ...listed<EchoPod>(world.pods, podName),
      ...listed(world.crates, crateName),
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
  return `${echoName(index)}: ${wayTo(itemAt(state.selves, index), playerOf(state))}.`;
}

function eventWords(event: GameEvent, { state }: Step<EchoState>): string[] {
  const player = playerOf(state);
  const way = wayTo(event, player);
  switch (event.type) {
    case 'bump': {
      const ahead = beside(player, itemAt(HEADINGS, event.value ?? 0));
      return [
        t('Blocked: {thing}.', { thing: thingsOn(state, ahead)[0] ?? groundName(state, ahead) }),
      ];
    }
    case 'step':
      return tileAt(state.stage, player).type === 'floor' ? [] : [`${groundName(state, player)}.`];
    case 'wait':
      return [t('You waited.')];
    case 'push':
    case 'push-stone':
      return [
        // Translators: {way} is a place, such as “2 east, 1 north” or “on your square”.
        t('Pushed: {thing}, now {way}.', { thing: thingsOn(state, event).at(-1) ?? '', way }),
      ];
    case 'crack':
      // Translators: The ice broke. {way} is a place, such as “2 east, 1 north” or “on your square”.
      return [t('Ice gave way {way}.', { way })];
    case 'dart':
      // Translators: {way} is a place, such as “2 east, 1 north” or “on your square”.
      return [t('The shy pod darted, and is now {way}.', { way })];
    case 'catch':
      return [
        // Translators: {way} is a place, such as “2 east, 1 north” or “on your square”.
        t('A pod was caught {way}!', { way }),
        t('{count, plural, one {# pod left.} other {# pods left.}}', {
          count: state.world.pods.length,
        }),
      ];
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
