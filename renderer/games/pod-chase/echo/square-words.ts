import type { PodKind } from '../../../../shared/games/pod-chase/echo/level';
import { indexOf, tileAt, type EchoPod } from '../../../../shared/games/pod-chase/echo/stage';
import { isLit, isSolid } from '../../../../shared/games/pod-chase/echo/terrain';
import { sameSquare, type BoardSquare } from '../../../../shared/games/pod-chase/square';
import { counted } from '../../../ui/phrases';
import { COMPASS } from '../bearings';
import { podCourses } from './forecast';
import type { EchoState } from './framing';

const POD_NAMES: Readonly<Record<PodKind, (order: number) => string>> = {
  plain: () => 'Pod',
  twin: () => 'Twin pod',
  heavy: () => 'Heavy pod',
  shy: () => 'Shy pod',
  numbered: (order) => `Pod number ${order}`,
};

/** What a pod is called aloud, with the way that it flies. */
export function podName({ kind, order, direction }: EchoPod): string {
  const name = POD_NAMES[kind](order);
  return direction ? `${name}, flying ${COMPASS[direction]}` : name;
}

/** What a square's ground is called aloud, as it stands now. */
export function groundName({ stage, world }: EchoState, square: BoardSquare): string {
  const tile = tileAt(stage, square);
  const letter = 'circuit' in tile ? 'AB'.charAt(tile.circuit) : '';
  const isClosed = isSolid(stage, world, square);
  switch (tile.type) {
    case 'wall':
      return 'Wall';
    case 'floor':
      return sameSquare(square, stage.start) ? 'The start' : 'Floor';
    case 'rift':
      return 'Open sky';
    case 'fog':
      return isLit(stage, world, square) ? 'Fog, lit by an echo' : 'Fog';
    case 'ice':
      return world.broken.includes(indexOf(square)) ? 'Broken ice' : 'Ice';
    case 'hourglass':
      return 'Hourglass';
    case 'plate':
      return `Plate ${letter}`;
    case 'gate':
      return isClosed ? `Gate ${letter}, closed` : `Gate ${letter}, open`;
    case 'shutter':
      return isClosed ? `Shutter ${letter}, closed` : `Shutter ${letter}, open`;
  }
}

/** The names of the selves, pods and crates on a square, in that order. */
export function thingsOn({ selves, world }: EchoState, square: BoardSquare): string[] {
  const isHere = (thing: BoardSquare): boolean => sameSquare(thing, square);
  const selfName = (index: number): string =>
    index === selves.length - 1 ? 'You' : `Echo ${index + 1}`;
  return [
    ...selves.flatMap((self, index) => (isHere(self) ? [selfName(index)] : [])),
    ...world.pods.filter(isHere).map(podName),
    ...world.crates.filter(isHere).map(({ kind }) => (kind === 'stone' ? 'Stone' : 'Crate')),
  ];
}

/** Who will come to a square in this loop, and when: all that the numbered tabs on it show. */
export function arrivalsOn(state: EchoState, square: BoardSquare): string[] {
  const { echoes, tick } = state;
  const inTurns = (turn: number): string => counted(turn - tick, 'turn');
  const ofEchoes = echoes.flatMap(({ poses }, index) =>
    poses.flatMap((pose, turn) => {
      const arrives = sameSquare(pose, square) && !sameSquare(poses[turn - 1] ?? pose, square);
      return turn > tick && arrives ? [`Echo ${index + 1} comes here in ${inTurns(turn)}.`] : [];
    }),
  );
  const ofPods = podCourses(state)
    .flat()
    .filter((arrival) => arrival.turn > tick && sameSquare(arrival, square))
    .map(({ turn }) => `A pod lands here in ${inTurns(turn)}.`);
  return [...ofEchoes, ...ofPods];
}
