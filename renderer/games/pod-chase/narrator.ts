import type { GameEvent } from '../../../shared/engine/game';
import type { PodBoard } from '../../../shared/games/pod-chase/board';
import type { Pod } from '../../../shared/games/pod-chase/pod';
import {
  COLUMNS,
  ROWS,
  sameSquare,
  type BoardSquare,
} from '../../../shared/games/pod-chase/square';
import { counted } from '../../ui/phrases';
import type { Narrator } from '../narrator';
import { COMPASS, nearestFirst, wayTo } from './bearings';

// A longer list is still being read out when the next turn is played.
const PODS_EACH_TURN = 2;

const OUTCOMES: Readonly<Record<GameEvent['type'], string>> = {
  bump: 'You bumped into the edge.',
  miss: 'Missed! The pod moved first.',
  spawn: 'A new pod has come.',
  'past-par': 'You are past par.',
  puzzle: 'The next puzzle begins.',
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
      ...next.map((pod) => `Pod lands ${wayTo(pod, player)}, flying ${COMPASS[pod.direction]}.`),
      `${counted(pods.size, 'pod')} left.`,
      `You are at ${player.x}, ${player.y}.`,
      ...standing(state),
    ];
  };
  return {
    outcome({ state, events }, before) {
      const caught = state.caught - before.caught;
      return [
        ...(caught > 0 ? [`You caught ${counted(caught, 'pod')}!`] : []),
        ...events.flatMap(({ type }) => OUTCOMES[type] ?? []),
      ];
    },
    situation: (state) => tell(state, PODS_EACH_TURN),
    overview: (state) => [
      `The board goes from 0, 0 in the south-west to ${COLUMNS - 1}, ${ROWS - 1} in the north-east.`,
      ...tell(state, Infinity),
    ],
    player: ({ player }) => player,
    square({ pods, player }, at) {
      if (at.x < 0 || at.x >= COLUMNS || at.y < 0 || at.y >= ROWS) return null;
      const found = [
        ...(sameSquare(at, player) ? ['You.'] : []),
        ...pods.podsAt(at).map(({ direction }) => `Pod, flying ${COMPASS[direction]}.`),
        ...[...pods].flatMap((pod) => landingsOn(at, pod.course(turnsAhead))),
      ];
      return found.length > 0 ? found : ['Empty.'];
    },
  };
}

function landingsOn(square: BoardSquare, course: readonly Pod[]): string[] {
  return course.flatMap((pod, index) =>
    pod.equals(square) ? [`A pod lands here in ${counted(index + 1, 'turn')}.`] : [],
  );
}
