import type { ComponentProps, ReactNode } from 'react';
import type { BoardKind } from '../../shared/scores/score-row';
import type { RankedScore } from '../../shared/store/scores/leaderboards';
import { t } from '../../shared/text/translate';
import { grouped } from '../../shared/text/wording';
import './ranking-table.css';

interface Props extends ComponentProps<'table'> {
  readonly board: BoardKind;
  readonly caption?: string;
  /** The title of the column that ranks, if that is no score. */
  readonly figure?: string;
  /** The titles of the columns between the figures and the buttons. */
  readonly details: readonly string[];
}

/** A board of high scores or of a challenge. Its children are {@link RankingRow}s. */
export function RankingTable({
  board,
  caption,
  figure = t('Score'),
  details,
  children,
  ...table
}: Props): ReactNode {
  return (
    <table className="score-table" {...table}>
      {caption && <caption className="eyebrow">{caption}</caption>}
      <thead className="eyebrow">
        <tr>
          <th className="rank">{t('Rank')}</th>
          <th className="name">{t('Name')}</th>
          <th className="figure">{figure}</th>
          {board === 'rewound' && <th className="figure">{t('Rewinds')}</th>}
          {details.map((title) => (
            <th key={title}>{title}</th>
          ))}
          <th>
            <span className="spoken">{t('Replay')}</span>
          </th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

interface RowProps {
  readonly row: Pick<RankedScore, 'rank' | 'score' | 'rewinds'>;
  readonly name: ReactNode;
  /** Whether it is that of whoever is playing. */
  readonly own: boolean;
  /** Its cells after the figures. */
  readonly children: ReactNode;
}

/** One round in its place. */
export function RankingRow({ row, name, own, children }: RowProps): ReactNode {
  const { rank, score, rewinds } = row;
  return (
    <tr aria-current={own}>
      <th scope="row" className="rank">
        <span data-rank={score > 0 ? rank : 'no-medal'}>{rank}</span>
      </th>
      <td className="name clipped">{name}</td>
      <td className="figure points">{grouped(score)}</td>
      {rewinds > 0 && <td className="figure quiet">{grouped(rewinds)}</td>}
      {children}
    </tr>
  );
}
