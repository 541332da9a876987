import { poseAt } from '../../../../shared/engine/echo/loop-state';
import { itemAt } from '../../../../shared/engine/item-at';
import { tileAt } from '../../../../shared/games/pod-chase/echo/stage';
import type { Paradox } from '../../../../shared/games/pod-chase/echo/terrain';
import { sameSquare, type BoardSquare } from '../../../../shared/games/pod-chase/square';
import { t } from '../../../../shared/text/translate';
import type { EchoState } from './framing';

/** A paradox as the player is told of it. */
export interface Blame {
  readonly square: BoardSquare;
  /** The index of the echo whose step could not happen as it did before. */
  readonly echo: number;
  /** The square from which that echo, or its crate, came at `square`. */
  readonly from: BoardSquare;
  /** The cause in a few words, for the board. */
  readonly label: string;
  /** The echo and the cause in a sentence. */
  readonly sentence: string;
}

/** Who and what made a state's paradox; null if it has none. */
export function blameOf(state: EchoState): Blame | null {
  const { paradox } = state.world;
  if (!paradox) return null;
  const echo = moverOf(state, paradox);
  const loop = itemAt(state.echoes, echo);
  const from = poseAt(loop, paradox.cause === 'hit-by-crate' ? state.tick : state.tick - 1);
  const [label, sentence] = wordsFor(state, paradox, echo + 1);
  return { square: paradox, echo, from, label, sentence };
}

// The rules name the self that was hit, but the player wants to know who hit it.
function moverOf({ echoes, tick }: EchoState, paradox: Paradox): number {
  if (paradox.cause !== 'hit-by-echo' && paradox.cause !== 'hit-by-crate') return paradox.self;
  const reach = paradox.cause === 'hit-by-crate' ? 1 : 0;
  const mover = echoes.findIndex((echo) => {
    const [from, to] = [poseAt(echo, tick - 1), poseAt(echo, tick)];
    const ahead = { x: to.x + reach * (to.x - from.x), y: to.y + reach * (to.y - from.y) };
    return sameSquare(ahead, paradox);
  });
  return Math.max(0, mover);
}

function wordsFor(state: EchoState, paradox: Paradox, echo: number): [string, string] {
  const isStone = state.world.crates.some((at) => at.kind === 'stone' && sameSquare(at, paradox));
  const hit = paradox.self === state.echoes.length ? null : paradox.self + 1;
  switch (paradox.cause) {
    case 'gate':
      return tileAt(state.stage, paradox).type === 'shutter'
        ? [
            t('The shutter is closed'),
            t('Echo {echo} has to step here, but now the shutter is closed.', { echo }),
          ]
        : [
            t('The gate is closed'),
            t('Echo {echo} has to step here, but now the gate is closed.', { echo }),
          ];
    case 'ice':
      return [
        t('The ice is gone'),
        t('Echo {echo} has to step here, but now the ice is gone.', { echo }),
      ];
    case 'stuck-crate':
      return isStone
        ? [
            t('The stone is stuck'),
            t('Echo {echo} has to step here, but the stone cannot be pushed.', { echo }),
          ]
        : [
            t('The crate is stuck'),
            t('Echo {echo} has to step here, but the crate cannot be pushed.', { echo }),
          ];
    case 'hit-by-echo':
      return hit
        ? [
            t('Echo {hit} is in the way', { hit }),
            t('Echo {echo} walked into echo {hit}.', { echo, hit }),
          ]
        : [
            t('You are in the way'),
            t('Echo {echo} cannot see you, and walked into you.', { echo }),
          ];
    case 'hit-by-crate':
      if (hit) {
        return isStone
          ? [
              t('Echo {hit} is in the way', { hit }),
              t('Echo {echo} pushed a stone into echo {hit}.', { echo, hit }),
            ]
          : [
              t('Echo {hit} is in the way', { hit }),
              t('Echo {echo} pushed a crate into echo {hit}.', { echo, hit }),
            ];
      }
      return isStone
        ? [t('You are in the way'), t('Echo {echo} pushed a stone into you.', { echo })]
        : [t('You are in the way'), t('Echo {echo} pushed a crate into you.', { echo })];
  }
}
