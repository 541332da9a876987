import type { ReactNode } from 'react';
import type { LeagueReport } from '../../../../shared/challenges/league';
import { t } from '../../../../shared/text/translate';
import { grouped } from '../../../../shared/text/wording';

/** A league's table: each player's total, and what they earned in each challenge. */
export function LeagueRows({
  report: { challenges, rows },
}: {
  readonly report: LeagueReport;
}): ReactNode {
  return (
    <div className="league-rows" role="group" aria-label={t('Points')} tabIndex={0}>
      <table className="score-table" aria-label={t('League')}>
        <thead className="eyebrow">
          <tr>
            <th className="rank">{t('Rank')}</th>
            <th className="name">{t('Name')}</th>
            <th className="figure">{t('Points')}</th>
            {challenges.map(({ title }, index) => (
              <th key={index} className="figure" title={title}>
                <bdi className="clipped">{title}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ rank, player, points, earned }, index) => (
            <tr key={index}>
              <th scope="row" className="rank">
                <span data-rank={rank}>{rank}</span>
              </th>
              <td className="name clipped" title={player}>
                <bdi>{player || t('No name')}</bdi>
              </td>
              <td className="figure points">{grouped(points)}</td>
              {earned.map((each, column) => (
                <td key={column} className={each === null ? 'figure quiet' : 'figure'}>
                  {each ?? '–'}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface RollProps {
  readonly report: LeagueReport;
  /** The players who are no members. */
  readonly strangers: readonly string[];
}

/** Who has not handed in each challenge, and who is not a member. */
export function RollCall({ report, strangers }: RollProps): ReactNode {
  const late = report.challenges.filter(({ absent }) => absent.length > 0);
  return (
    <div className="roll-call">
      {late.length > 0 && (
        <section aria-label={t('Not handed in')}>
          <h3 className="eyebrow">{t('Not handed in')}</h3>
          {late.map(({ title, absent }, index) => (
            <p key={index}>
              <b>
                <bdi>{title}</bdi>
              </b>{' '}
              {absent.join(', ')}
            </p>
          ))}
        </section>
      )}
      {strangers.length > 0 && (
        <section aria-label={t('Not members')}>
          <h3 className="eyebrow">{t('Not members')}</h3>
          <p>{strangers.join(', ')}</p>
        </section>
      )}
    </div>
  );
}
