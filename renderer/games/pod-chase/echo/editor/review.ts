import { MOST_SELVES } from '../../../../../shared/engine/echo/loop-rules';
import { itemAt } from '../../../../../shared/engine/item-at';
import { boxOf } from '../../../../../shared/games/pod-chase/chart';
import type { EchoLevel } from '../../../../../shared/games/pod-chase/echo/level';
import type { Solution } from '../../../../../shared/games/pod-chase/echo/solver/solve';
import { stageOf } from '../../../../../shared/games/pod-chase/echo/stage';
import { checkLevel, type Finding } from '../../../../../shared/levels/check-level';
import { t } from '../../../../../shared/text/translate';
import { cached } from '../../../../drawing/cached';
import type { Review, Reviewing } from '../../../level-editor';
import { runJob } from '../solver/run-job';
import { boardOf, cellAt } from './board';
import { partsOf } from './parts';
import type { PlacedPart, SpareParts } from './spare-parts';

/** The kind of level that the editor makes. */
export const ECHO_LEVEL_KIND = 'pod-chase-echo-custom';

const SEARCH_MILLISECONDS = 10_000;

// What the searches found, by the way that a level plays. So a new name starts no new search, and
// neither does an undo. A search that could not tell is tried again.
const foundFor = cached(
  (_play: string): { solution?: Solution | null; spare?: SpareParts | null } => ({}),
);

/**
 * Checks a level, finds its par, and then finds the parts that it does not need. Each search has a
 * thread of its own and ten seconds, and what is known so far is reported before it begins.
 */
export async function review(
  level: EchoLevel,
  _breathe: unknown,
  { signal, report }: Reviewing<EchoLevel>,
): Promise<Review> {
  const findings = checkLevel(ECHO_LEVEL_KIND, level);
  if (findings.some(({ severity }) => severity === 'error')) return { findings, summary: '' };

  report({ findings, summary: t('Looking for a way to win…') });
  const found = foundFor(
    JSON.stringify([level.turns, level.solid, level.nets, level.rows, level.pods]),
  );
  const solution = (found.solution ??= await runJob(
    'solve',
    stageOf([level]),
    signal,
    SEARCH_MILLISECONDS,
  ));
  if (!solution?.moves) {
    const message = solution?.proven
      ? t('This level cannot be won, even with {most, plural, one {# self} other {# selves}}.', {
          most: MOST_SELVES,
        })
      : t(
          'The Workshop could not tell whether this level can be won. Try fewer turns or less floor.',
        );
    return { findings: [{ severity: 'warning', message, places: [] }, ...findings], summary: '' };
  }
  const par = solution.moves.length;
  if (!solution.proven) {
    const summary = t(
      'This level can be won with {par, plural, one {# self} other {# selves}}. The Workshop could not tell whether fewer are enough.',
      { par },
    );
    return { findings, summary };
  }

  const parText = t(
    'This level can be won. Its par is {par, plural, one {# self} other {# selves}}.',
    { par },
  );
  report({ findings, summary: `${parText} ${t('Looking for spare parts…')}` }, { par });
  const spare = (found.spare ??= await runJob(
    'spareParts',
    { level, par },
    signal,
    SEARCH_MILLISECONDS,
  ));
  return {
    findings: [...spareFindings(level, spare?.parts ?? []), ...findings],
    summary: `${parText} ${spareText(spare)}`.trim(),
  };
}

function spareText(spare: SpareParts | null): string {
  if (!spare?.isComplete)
    return t('The Workshop could not tell whether the level needs every part.');
  return spare.parts.length === 0 ? t('It has no spare parts.') : '';
}

function spareFindings(level: EchoLevel, parts: readonly PlacedPart[]): Finding[] {
  if (parts.length === 0) return [];
  const board = boardOf(level);
  const names = parts.map(({ layer, squares }) => {
    const layers = partsOf(cellAt(board, itemAt(squares, 0)));
    return t(itemAt(layers, layer === 'piece' ? 0 : layers.length - 1).name);
  });
  const message = t('The par is the same without any one of the marked parts: {parts}.', {
    parts: [...new Set(names)].join(', '),
  });
  return [
    { severity: 'note', message, places: parts.flatMap(({ squares }) => squares.map(boxOf)) },
  ];
}
