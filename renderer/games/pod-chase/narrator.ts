import type { GameEvent } from '../../../shared/engine/game';
import type { PodBoard } from '../../../shared/games/pod-chase/board';
import type { Pod } from '../../../shared/games/pod-chase/pod';
import {
  COLUMNS,
  ROWS,
  sameSquare,
  type BoardSquare,
} from '../../../shared/games/pod-chase/square';
import { msg, t } from '../../../shared/text/translate';
import type { Narrator } from '../narrator';
import { COMPASS, nearestFirst, wayTo } from './bearings';

// A longer list is still being read out when the next turn is played.
const PODS_EACH_TURN = 2;

const OUTCOMES: Readonly<Record<GameEvent['type'], string>> = {
  bump: msg('You bumped into the edge.'),
  miss: msg('Missed! The pod moved first.'),
  spawn: msg('A new pod has come.'),
  'past-par': msg('You are past par.'),
  puzzle: msg('The next puzzle begins.'),
};

/**
 * The narrator of a mode under an open sky. It tells as much of each pod's course as the view
 * draws, which is `turnsAhead`. `standing` says how far the round has got.
 */
export function skyNarrator<State extends PodBoard>(
  turnsAhead: number,
  standing: (state: State) => readonly string[],
): Narrator<State> {
  const tell = (state: State, podCount: number): string[] => {
    const { pods, player } = state;
    const next = nearestFirst(pods.moveAll(), player).slice(0, podCount);
    return [
      ...next.map((pod) =>
        // Translators: {way} is a place, such as “2 east, 1 north” or “on your square”.
        t('Pod lands {way}, flying {direction}.', {
          way: wayTo(pod, player),
          direction: t(COMPASS[pod.direction]),
        }),
      ),
      t('{count, plural, one {# pod left.} other {# pods left.}}', { count: pods.size }),
      t('You are at {x}, {y}.', { x: player.x, y: player.y }),
      ...standing(state),
    ];
  };
  return {
    outcome({ state, events }, before) {
      const caught = state.caught - before.caught;
      return [
        ...(caught > 0
          ? [t('You caught {count, plural, one {# pod} other {# pods}}!', { count: caught })]
          : []),
        ...events.flatMap(({ type }) => OUTCOMES[type] ?? []).map((outcome) => t(outcome)),
      ];
    },
    situation: (state) => tell(state, PODS_EACH_TURN),
    overview: (state) => [
      t('The board goes from 0, 0 in the south-west to {x}, {y} in the north-east.', {
        x: COLUMNS - 1,
        y: ROWS - 1,
      }),
      ...tell(state, Infinity),
    ],
    player: ({ player }) => player,
    square({ pods, player }, at) {
      if (at.x < 0 || at.x >= COLUMNS || at.y < 0 || at.y >= ROWS) return null;
      const found = [
        // Translators: Read aloud: the player is on this square.
        ...(sameSquare(at, player) ? [t('You.')] : []),
        ...pods
          .podsAt(at)
          .map(({ direction }) =>
            t('Pod, flying {direction}.', { direction: t(COMPASS[direction]) }),
          ),
        ...[...pods].flatMap((pod) => landingsOn(at, pod.course(turnsAhead))),
      ];
      // Translators: Read aloud: nothing is on this square.
      return found.length > 0 ? found : [t('Empty.')];
    },
  };
}

function landingsOn(square: BoardSquare, course: readonly Pod[]): string[] {
  return course.flatMap((pod, index) =>
    pod.equals(square)
      ? [
          t('A pod lands here in {count, plural, one {# turn} other {# turns}}.', {
            count: index + 1,
          }),
        ]
      : [],
  );
}
