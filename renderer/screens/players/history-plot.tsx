import type { ReactNode } from 'react';
import { boardOf } from '../../../shared/scores/score-row';
import type { PastScore } from '../../../shared/scores/statistics';
import { currentCatalogue, t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { dateText } from '../../wording/phrases';

// More dots than this run together.
const DOT_LIMIT = 200;
const GRID_LINES = 4;

interface Props {
  readonly title: string;
  /** Oldest first. */
  readonly scores: readonly PastScore[];
}

/** A dot for each score, from the oldest to the newest, and a line for the best so far. */
export function HistoryPlot({ title, scores }: Props): ReactNode {
  const dots = withBestSoFar(scores).slice(-DOT_LIMIT);
  const [first, last] = [dots[0], dots.at(-1)];
  if (!first || !last) {
    return (
      <figure className="history-plot">
        <figcaption>{title}</figcaption>
        <p className="blank quiet">{t('There are no high scores in this mode yet.')}</p>
      </figure>
    );
  }

  const levels = gridLevels(Math.min(0, ...dots.map(({ score }) => score)), Math.max(1, last.best));
  const [bottom = 0, top = 1] = [levels[0], levels.at(-1)];
  const x = (index: number): number => (100 * (index + 0.5)) / dots.length;
  const y = (score: number): number => (100 * (top - score)) / (top - bottom);
  const steps = dots.map((dot, index) => `H${x(index)}V${y(dot.best)}`).join('');
  const label = t(
    '{count, plural, one {# score} other {# scores}}, from {first, number} to {last, number}',
    { count: dots.length, first: first.score, last: last.score },
  );
  return (
    <figure className="history-plot">
      <figcaption>
        {scores.length > DOT_LIMIT
          ? t('{mode}, the last {count, number} scores', { mode: title, count: DOT_LIMIT })
          : title}
      </figcaption>
      <svg role="img" aria-label={label}>
        {levels.map((level) => (
          <g key={level}>
            <line x2="100%" y1={`${y(level)}%`} y2={`${y(level)}%`} />
            <text x={-6} y={`${y(level)}%`}>
              {level.toLocaleString(currentCatalogue().language, {
                notation: 'compact',
                maximumSignificantDigits: 3,
              })}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d={`M${x(0)} ${y(first.best)}${steps}H100`} />
        </svg>
        {dots.map(({ score, date, rewinds }, index) => (
          <circle key={index} className={boardOf(rewinds)} cx={`${x(index)}%`} cy={`${y(score)}%`}>
            <title>{`${grouped(score)}, ${dateText(date)}`}</title>
          </circle>
        ))}
      </svg>
      <p className="dates row quiet">
        <span className="clipped">{dateText(first.date)}</span>
        <span className="last clipped">{dateText(last.date)}</span>
      </p>
      <ul className="marks-key row quiet">
        <li className="pure">{t('Pure')}</li>
        <li className="rewound">{t('Rewound')}</li>
        <li className="best">{t('Best so far')}</li>
      </ul>
    </figure>
  );
}

function withBestSoFar(scores: readonly PastScore[]): (PastScore & { best: number })[] {
  let best = -Infinity;
  return scores.map((past) => ({ ...past, best: (best = Math.max(best, past.score)) }));
}

/** A few round, evenly spaced numbers that take in a range. */
function gridLevels(lowest: number, highest: number): number[] {
  const rough = Math.max(1, (highest - lowest) / GRID_LINES);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [from, to] = [Math.floor(lowest / step), Math.ceil(highest / step)];
  return Array.from({ length: to - from + 1 }, (_, index) => (from + index) * step);
}
