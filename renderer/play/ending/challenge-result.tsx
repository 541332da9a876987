import { Copy, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { isDaily } from '../../../shared/challenges/daily';
import { outcomeOf } from '../../../shared/challenges/judge';
import { compareOutcomes, rankAll } from '../../../shared/challenges/standings';
import { challengeIn } from '../../../shared/challenges/tries';
import type { Challenge } from '../../../shared/engine/history/challenge';
import { countsForTopTen } from '../../../shared/engine/history/fairness';
import type { Round } from '../../../shared/engine/history/round';
import { isEcho } from '../../../shared/engine/mode-kind';
import { boardOf } from '../../../shared/scores/score-row';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { useContenders } from '../../components/use-tables';
import { useServices } from '../../components/use-services';
import { challengeName, contenderName, placeText } from '../../wording/phrases';
import { BOARD_MEANINGS } from '../../wording/standings';
import { useSession } from '../use-session';
import './top-ten.css';
import './challenge-result.css';

const ROWS_SHOWN = 5;

/** The end of a try at a challenge: its place there, and how to share it. Nothing for another round. */
export function ChallengeResult({ round }: { readonly round: Round }): ReactNode {
  const challenge = challengeIn(round);
  return challenge && <Place round={round} challenge={challenge} />;
}

function Place({
  round,
  challenge,
}: {
  readonly round: Round;
  readonly challenge: Challenge;
}): ReactNode {
  const { challenges, sharing, settings } = useServices();
  const { watching } = useSession();
  const { line, rewinds } = round;
  const attempt = round.challenge?.attempt ?? null;
  const rows =
    rankAll(useContenders(challenge) ?? [], 'all').find(
      ({ board, definition }) =>
        board === boardOf(rewinds) && definition.id.rules === line.game.id.rules,
    )?.rows ?? [];
  const own = watching ? undefined : rows.find(({ owner }) => owner === settings.playerId);
  const { score } = line.status;
  const isBest = own && compareOutcomes(own, outcomeOf(line) ?? { score: -Infinity }) >= 0;
  // An Echo ending has a narrow panel, and the top 10 takes the place of this table.
  const hasRoom = !isEcho(line.game) && !(line.game.scored && countsForTopTen(round));
  const place = own && rows.length > 1 && placeText(own.rank, rows.length);

  return (
    <section className="challenge-result" aria-label={t('Challenge')}>
      <p>
        <b>{watching ? challengeName(challenge) : tryText(challenge, attempt)}</b>{' '}
        {place &&
          (isBest ? t('You are {place}.', { place }) : t('Your best try is {place}.', { place }))}
      </p>
      {hasRoom && rows.length > 0 && (
        <table className="top-ten" aria-label={t('Challenge table')}>
          <caption className="eyebrow">{t(BOARD_MEANINGS[boardOf(rewinds)])}</caption>
          <tbody>
            {rows.slice(0, ROWS_SHOWN).map((row) => (
              <tr key={row.file.token} aria-current={row === own}>
                <th scope="row">{row.rank}</th>
                <td className="name clipped">
                  <bdi>{contenderName(row)}</bdi>
                </td>
                <td className="figure">{grouped(row.score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div className="row">
        {!watching && challenge.levels === undefined && (
          <button
            className="small"
            onClick={() => sharing.copy(challenge, { score, rewinds, attempt })}
          >
            <Copy />
            {t('Copy result')}
          </button>
        )}
        <button className="small" onClick={() => challenges.show(challenge)}>
          <Swords />
          {t('Scores')}
        </button>
      </div>
    </section>
  );
}

function tryText(challenge: Challenge, attempt: number | null): string {
  const count = attempt ?? 1;
  if (!isDaily(challenge)) {
    const { name } = challenge;
    return attempt === 1
      ? t('Your first try at “{name}”', { name })
      : t('Try {count, number} at “{name}”', { count, name });
  }
  return attempt === 1
    ? t('Your first try at the daily challenge')
    : t('Try {count, number} at the daily challenge', { count });
}
