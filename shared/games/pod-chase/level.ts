import type { Level } from '../../engine/level';
import type { PodBoard } from './board';
import { Pod, type Direction } from './pod';
import { PodList } from './pod-list';
import type { BoardSquare } from './square';

/** Where a pod starts, and which way it flies. */
export interface PodSpec extends BoardSquare {
  readonly direction: Direction;
}

/** A set-up to clear in as few turns as possible. */
export interface PodChaseLevel extends Level {
  /** What it is about, for the player to read. It may be empty. */
  readonly idea: string;
  readonly start: BoardSquare;
  readonly pods: readonly PodSpec[];
}

/** A level's board before the first turn. */
export function boardOf({ start, pods }: Pick<PodChaseLevel, 'start' | 'pods'>): PodBoard {
  const flying = pods.map(({ x, y, direction }) => new Pod(x, y, direction));
  return { player: start, pods: new PodList(flying), caught: 0, turn: 0 };
}
