import { MOST_SELVES, MOST_TICKS } from '../../../engine/echo/loop-rules';
import type { LoopState } from '../../../engine/echo/loop-state';
import { itemAt } from '../../../engine/item-at';
import type { Level, LevelFormat } from '../../../engine/level';
import {
  readChildren,
  readChoice,
  withAttributes,
  type LevelElement,
  type LevelNode,
} from '../../../engine/level-element';
import { toTitle } from '../../../text/title';
import { msg, t } from '../../../text/translate';
import { quoted } from '../../../text/wording';
import { DIRECTIONS } from '../pod';
import { COLUMNS, ROWS } from '../square';
import { CHAPTERS } from './chapters';
import { POD_KINDS, podsFor, SIGNS, trimmed, type EchoLevel, type PodTraits } from './level';
import { errorsOf, warningsOf } from './level-checks';
import { levelFrom } from './plan';
import { levelOf } from './stage';
import { ECHO_STAGES } from './stages';

/** How many letters a level's lesson or hint may have. */
export const SENTENCE_LIMIT = 120;

/** The highest number that a numbered pod may have. */
export const ORDER_LIMIT = 99;

/** A level is `<row>`s of signs, and a `<pod>` for each pod that is not plain and at rest. */
export const ECHO_LEVELS: LevelFormat<EchoLevel, LoopState> = {
  sample: levelFrom({
    name: msg('Two Locks'),
    hint: msg('One plate is for the crate, and one is for an echo.'),
    ticks: 12,
    solid: true,
    map: ['b.S.o.a', '##A####', '##B.*##'],
    solution: ['W W', 'E E E W W W S S E E'],
  }),
  blank: levelFrom({
    name: 'New level',
    hint: '',
    ticks: 12,
    solid: true,
    map: ['.......', '.......', '.S.....', '.......', '.......'],
    solution: [],
  }),
  builtIn: CHAPTERS.flatMap(({ stages }) => stages).map((stage) =>
    levelOf(itemAt(ECHO_STAGES, stage - 1)),
  ),
  read,
  write,
  errors: errorsOf,
  warnings: warningsOf,
  essence: ({ turns, solid, nets, rows, pods }) => [
    [turns, solid, nets],
    trimmed(rows),
    pods.map(({ kind, direction, order }) => [kind, direction, order]),
  ],
  isCleared: ({ outcome }) => outcome === 'won',
};

function read(element: LevelElement, credits: Level): EchoLevel {
  const rows = readRows(element);
  const described = element.children('pod');
  const excess = described[podsFor(rows).length];
  if (excess) throw excess.fault(t('There are more <pod> elements than pods in the rows.'));
  return {
    ...credits,
    turns: element.whole('turns', 1, MOST_TICKS.input) ?? element.lacks('turns'),
    solid: readSwitch(element, 'solid'),
    nets: readSwitch(element, 'nets'),
    par: element.whole('par', 1, MOST_SELVES),
    lesson: toTitle(element.attribute('lesson') ?? '', SENTENCE_LIMIT),
    hint: toTitle(element.attribute('hint') ?? '', SENTENCE_LIMIT),
    rows,
    pods: podsFor(rows, described.map(readPod)),
  };
}

function readRows(element: LevelElement): string[] {
  const rows = readChildren(element, 'row', ROWS);
  const width = rows[0]?.text.trim().length;
  if (width === undefined) throw element.fault(t('There is no <row>.'));
  return rows.map((row, index) => {
    const signs = row.text.trim();
    const facts = { row: index + 1, length: signs.length, width, most: COLUMNS };
    if (signs.length < 1 || signs.length > COLUMNS) {
      throw row.fault(t('Row {row} has {length} squares, and must have 1 to {most}.', facts));
    }
    const unknown = Array.from(signs).find((sign) => !SIGNS.has(sign));
    if (unknown) {
      const values = { ...facts, sign: quoted(unknown), signs: [...SIGNS.keys()].join(' ') };
      throw row.fault(
        t('Row {row} has the unknown sign {sign} (expected one of {signs}).', values),
      );
    }
    if (signs.length === width) return signs;
    throw row.fault(t('Row {row} is {length} long, and row 1 is {width} long.', facts));
  });
}

function readPod(pod: LevelElement): PodTraits {
  const has = (name: string): boolean => pod.attribute(name) !== null;
  const kind = has('kind') ? readChoice(pod, 'kind', POD_KINDS) : 'plain';
  return {
    kind,
    direction: has('direction') ? readChoice(pod, 'direction', DIRECTIONS) : null,
    order: kind === 'numbered' ? (pod.whole('order', 1, ORDER_LIMIT) ?? pod.lacks('order')) : 0,
  };
}

function readSwitch(element: LevelElement, name: string): boolean {
  const text = element.attribute(name) ?? 'false';
  if (/^(true|false|1|0)$/i.test(text)) return /^(true|1)$/i.test(text);
  throw element.fault(
    t('"{name}" must be true or false, not {text}.', { name, text: quoted(text) }),
  );
}

function write({ turns, solid, nets, par, lesson, hint, rows, pods }: EchoLevel): LevelNode {
  const last = pods.findLastIndex(({ kind, direction }) => kind !== 'plain' || direction !== null);
  return {
    ...withAttributes({
      turns,
      solid: solid ? 'true' : null,
      nets: nets ? 'true' : null,
      par,
      lesson: toTitle(lesson, SENTENCE_LIMIT),
      hint: toTitle(hint, SENTENCE_LIMIT),
    }),
    row: rows.map((row) => ({ '#text': row })),
    pod: pods
      .slice(0, last + 1)
      .map(({ kind, direction, order }) =>
        withAttributes({ kind, direction, order: kind === 'numbered' ? order : null }),
      ),
  };
}
