import { problemAt, type Problem } from '../../../engine/level';
import { t } from '../../../text/translate';
import { boxOf } from '../chart';
import type { BoardSquare } from '../square';
import { squaresOf, type EchoLevel, type Tile } from './level';
import { stageOf } from './stage';

/** What keeps an Echo level from being played. */
export function errorsOf(level: EchoLevel): Problem[] {
  const starts = squaresOf(level).filter(({ holds }) => holds === 'start');
  const { pods, crates } = stageOf([level]);
  return [
    ...(starts.length === 0 ? [{ message: t('There is no start (S).'), places: [] }] : []),
    ...at(starts.slice(1), t('There is more than one start (S).')),
    ...(pods.length === 0 ? [{ message: t('There are no pods to catch.'), places: [] }] : []),
    ...at(level.solid ? [] : crates, t('Only a solid level can have crates or stones.')),
    ...at(
      pods.filter(({ kind, direction }) => kind === 'shy' && direction !== null),
      t('A shy pod cannot fly.'),
    ),
  ];
}

/** What is likely a slip in an Echo level. None of it takes a search. */
export function warningsOf(level: EchoLevel): Problem[] {
  const squares = squaresOf(level);
  const { pods } = stageOf([level]);
  const unwired = (isPlate: boolean): BoardSquare[] => {
    const isOwn = ({ type }: Tile): boolean => (type === 'plate') === isPlate;
    const others = squares.map(({ tile }) => (isOwn(tile) ? null : circuitOf(tile)));
    return squares.filter(
      ({ tile }) => isOwn(tile) && circuitOf(tile) !== null && !others.includes(circuitOf(tile)),
    );
  };
  const twins = pods.filter(({ kind }) => kind === 'twin');
  return [
    ...at(unwired(false), t('A gate or a shutter has no plate.')),
    ...at(unwired(true), t('A plate has no gate or shutter.')),
    ...at(twins.length === 1 ? twins : [], t('A twin pod has no twin.')),
    ...at(
      pods.filter(({ kind, direction }) => level.solid && kind === 'heavy' && direction === null),
      t('A heavy pod takes two selves on its square, and solid selves cannot share one.'),
    ),
  ];
}

function circuitOf(tile: Tile): number | null {
  return 'circuit' in tile ? tile.circuit : null;
}

function at(squares: readonly BoardSquare[], message: string): Problem[] {
  return problemAt(squares.map(boxOf), message);
}
