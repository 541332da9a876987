import { problemAt, type Level, type LevelFormat, type Problem } from '../../engine/level';
import {
  readChildren,
  readChoice,
  withAttributes,
  type LevelElement,
} from '../../engine/level-element';
import { toTitle } from '../../text/title';
import { msg, t } from '../../text/translate';
import { boxOf } from './chart';
import type { PodChaseLevel } from './level';
import type { ParState } from './par';
import { DIRECTIONS } from './pod';
import { PUZZLES } from './puzzles';
import { SOLVER_POD_LIMIT } from './solver';
import { COLUMNS, ROWS, sameSquare, type BoardSquare } from './square';

/** How many letters a level's idea may have. */
export const IDEA_LIMIT = 80;

const START = { x: 7, y: 4 };
const BLANK: PodChaseLevel = { name: 'New level', author: '', idea: '', start: START, pods: [] };

/** A level is a `<start>` and up to eight `<pod>`s. */
export const POD_CHASE_LEVELS: LevelFormat<PodChaseLevel, ParState> = {
  sample: {
    ...BLANK,
    name: msg('Summer Triangle'),
    idea: msg('Three pods, and the fewest turns that you can find.'),
    pods: [
      { x: 3, y: 7, direction: 'SE' },
      { x: 12, y: 6, direction: 'SW' },
      { x: 8, y: 1, direction: 'NW' },
    ],
  },
  blank: BLANK,
  builtIn: PUZZLES,
  read,
  write: ({ idea, start, pods }) => ({
    ...withAttributes({ idea: toTitle(idea, IDEA_LIMIT) }),
    start: withAttributes({ x: start.x, y: start.y }),
    pod: pods.map(({ x, y, direction }) => withAttributes({ x, y, direction })),
  }),
  errors,
  warnings,
  // The order of the pods changes nothing.
  essence: ({ start, pods }) => [
    [start.x, start.y],
    pods.map(({ x, y, direction }) => `${x} ${y} ${direction}`).sort(),
  ],
  isCleared: ({ pods }) => pods.size === 0,
};

function read(element: LevelElement, credits: Level): PodChaseLevel {
  const start = element.child('start');
  if (!start) throw element.fault(t('There is no <start>.'));
  return {
    ...credits,
    idea: toTitle(element.attribute('idea') ?? '', IDEA_LIMIT),
    start: readSquare(start),
    pods: readChildren(element, 'pod', SOLVER_POD_LIMIT).map((pod) => ({
      ...readSquare(pod),
      direction: readChoice(pod, 'direction', DIRECTIONS),
    })),
  };
}

function readSquare(element: LevelElement): BoardSquare {
  return {
    x: element.whole('x', 0, COLUMNS - 1) ?? element.lacks('x'),
    y: element.whole('y', 0, ROWS - 1) ?? element.lacks('y'),
  };
}

function errors({ pods }: PodChaseLevel): Problem[] {
  if (pods.length === 0) return [{ message: t('There are no pods to catch.'), places: [] }];
  const excess = pods.slice(SOLVER_POD_LIMIT);
  return problemAt(
    excess.map(boxOf),
    t('There are more pods than the limit of {limit}.', { limit: SOLVER_POD_LIMIT }),
  );
}

function warnings({ start, pods }: PodChaseLevel): Problem[] {
  const twins = pods.filter((pod, index) =>
    pods
      .slice(0, index)
      .some((other) => sameSquare(pod, other) && pod.direction === other.direction),
  );
  const underfoot = pods.some((pod) => sameSquare(pod, start)) ? [boxOf(start)] : [];
  return [
    ...problemAt(twins.map(boxOf), t('Two pods fly as one.')),
    ...problemAt(underfoot, t('A pod that starts under the player is not caught: it flies off.')),
  ];
}
