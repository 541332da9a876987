import type { GameView } from '../../games/game-view';

const BEARINGS: Readonly<Record<string, Bearing>> = {
  ArrowLeft: 'west',
  ArrowUp: 'north',
  ArrowDown: 'south',
  ArrowRight: 'east',
};

/** Where an arrow points. */
type Bearing = 'west' | 'north' | 'south' | 'east';

/** A key that a button stands for. Its label is not yet translated. */
export interface PadKey {
  readonly action: string;
  readonly label: string;
  readonly bearing?: Bearing;
}

/**
 * The keys that a finger must hold in a game on the clock: those that `steer`, and the one on Space. A
 * game that has more than arrows to steer by leaves moving to a drag, and gets its other keys instead.
 */
export function padKeysOf({ game, keys, buttons = [] }: GameView): {
  steer: PadKey[];
  space?: PadKey;
} {
  const all = Object.entries(game.pace === 'clock' ? keys : {})
    .filter(([action]) => !buttons.some((button) => button.action === action))
    .map(
      ([
        action,
        {
          label,
          codes: [code = ''],
        },
      ]) => ({ action, label, code, bearing: BEARINGS[code] }),
    );
  const space = all.find(({ code }) => code === 'Space');
  const held = all.filter((key) => key !== space && game.actions[key.action] !== 'once');
  const others = held.filter(({ bearing }) => !bearing);
  return { steer: others.length > 0 ? others : held, space };
}
