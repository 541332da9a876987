import type { GameEvent, JsonObject } from '../../engine/game';
import { DIRECTIONS, type Pod } from './pod';
import type { PodList } from './pod-list';
import { HEADINGS, sameSquare, walk, type Heading, type BoardSquare } from './square';

/** What every mode but `echo` has in its state. */
export interface PodBoard {
  readonly player: BoardSquare;
  readonly pods: PodList;
  /** How many pods have been caught so far. */
  readonly caught: number;
  /** How many turns have been played. */
  readonly turn: number;
}

/** What came of one turn. */
interface Turn {
  readonly board: PodBoard;
  readonly catches: readonly Pod[];
  /** A `step` or a `bump` (its value indexes `HEADINGS`), and maybe a `miss`. Placed in squares. */
  readonly events: readonly GameEvent[];
}

/** Every pod moves; the player moves; the pods on the player's square are caught. */
export function playTurn(before: PodBoard, heading: Heading): Turn {
  const pods = before.pods.moveAll();
  const player = walk(before.player, heading);
  const catches = pods.podsAt(player);
  const board = {
    player,
    pods: pods.removeAt(player),
    caught: before.caught + catches.length,
    turn: before.turn + 1,
  };

  const bumped = sameSquare(player, before.player);
  const events: GameEvent[] = [
    { type: bumped ? 'bump' : 'step', ...player, value: HEADINGS.indexOf(heading) },
  ];
  // The beginner's mistake: going for where a pod is, not for where it will be.
  if (!bumped && catches.length === 0 && before.pods.hasPodAt(player)) {
    events.push({ type: 'miss', ...player, mark: 'setback' });
  }
  return { board, catches, events };
}

/** The fields that the `state` command prints of a board. */
export function describeBoard({ player, pods, caught, turn }: PodBoard): JsonObject {
  return {
    player: { x: player.x, y: player.y },
    pods: Array.from(pods, ({ x, y, direction }) => ({ x, y, direction })),
    caught,
    turn,
  };
}

/** The board's part of a fingerprint. */
export function fingerprintBoard({ player, pods, caught, turn }: PodBoard): number[] {
  const places = [...pods].flatMap(({ x, y, direction }) => [x, y, DIRECTIONS.indexOf(direction)]);
  return [turn, caught, player.x, player.y, ...places];
}
