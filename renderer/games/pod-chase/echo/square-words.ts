import type { PodKind } from '../../../../shared/games/pod-chase/echo/level';
import { indexOf, tileAt, type EchoPod } from '../../../../shared/games/pod-chase/echo/stage';
import { isLit, isSolid } from '../../../../shared/games/pod-chase/echo/terrain';
import { sameSquare, type BoardSquare } from '../../../../shared/games/pod-chase/square';
import { t } from '../../../../shared/text/translate';
import { COMPASS } from '../bearings';
import { podCourses } from './forecast';
import type { EchoState } from './framing';

const POD_NAMES: Readonly<Record<PodKind, (order: number) => string>> = {
  plain: () => t('Pod'),
  twin: () => t('Twin pod'),
  heavy: () => t('Heavy pod'),
  shy: () => t('Shy pod'),
  numbered: (order) => t('Pod number {order}', { order }),
};

/** What a pod is called aloud, with the way that it flies. */
export function podName({ kind, order, direction }: EchoPod): string {
  const name = POD_NAMES[kind](order);
  return direction
    ? t('{pod}, flying {direction}', { pod: name, direction: t(COMPASS[direction]) })
    : name;
}

/** What an echo is called aloud. */
export function echoName(index: number): string {
  return t('Echo {echo}', { echo: index + 1 });
}

/** What a crate or a stone is called aloud. */
export function crateName({ kind }: EchoState['world']['crates'][number]): string {
  return kind === 'stone' ? t('Stone') : t('Crate');
}

/** What a square's ground is called aloud, as it stands now. */
export function groundName({ stage, world }: EchoState, square: BoardSquare): string {
  const tile = tileAt(stage, square);
  const letter = 'circuit' in tile ? 'AB'.charAt(tile.circuit) : '';
  const isClosed = isSolid(stage, world, square);
  switch (tile.type) {
    case 'wall':
      return t('Wall');
    case 'floor':
      // Translators: A plain square of the board.
      return sameSquare(square, stage.start) ? t('The start') : t('Floor');
    case 'rift':
      return t('Open sky');
    case 'fog':
      return isLit(stage, world, square) ? t('Fog, lit by an echo') : t('Fog');
    case 'ice':
      return world.broken.includes(indexOf(square)) ? t('Broken ice') : t('Ice');
    case 'hourglass':
      return t('Hourglass');
    case 'plate':
      // Translators: A pressure plate, named A or B.
      return t('Plate {letter}', { letter });
    case 'gate':
      return isClosed
        ? t('Gate {letter}, closed', { letter })
        : t('Gate {letter}, open', { letter });
    case 'shutter':
      return isClosed
        ? t('Shutter {letter}, closed', { letter })
        : t('Shutter {letter}, open', { letter });
  }
}

/** The names of the selves, pods and crates on a square, in that order. */
export function thingsOn({ selves, world }: EchoState, square: BoardSquare): string[] {
  const isHere = (thing: BoardSquare): boolean => sameSquare(thing, square);
  const selfName = (index: number): string =>
    index === selves.length - 1 ? t('You') : echoName(index);
  return [
    ...selves.flatMap((self, index) => (isHere(self) ? [selfName(index)] : [])),
    ...world.pods.filter(isHere).map(podName),
    ...world.crates.filter(isHere).map(crateName),
  ];
}

/** Who will come to a square in this loop, and when: all that the numbered tabs on it show. */
export function arrivalsOn(state: EchoState, square: BoardSquare): string[] {
  const { echoes, tick } = state;
  const ofEchoes = echoes.flatMap(({ poses }, index) =>
    poses.flatMap((pose, turn) => {
      const arrives = sameSquare(pose, square) && !sameSquare(poses[turn - 1] ?? pose, square);
      return turn > tick && arrives
        ? [
            t('Echo {echo} comes here in {count, plural, one {# turn} other {# turns}}.', {
              echo: index + 1,
              count: turn - tick,
            }),
          ]
        : [];
    }),
  );
  const ofPods = podCourses(state)
    .flat()
    .filter((arrival) => arrival.turn > tick && sameSquare(arrival, square))
    .map(({ turn }) =>
      t('A pod lands here in {count, plural, one {# turn} other {# turns}}.', {
        count: turn - tick,
      }),
    );
  return [...ofEchoes, ...ofPods];
}
