import { Sparkles } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { rulesKey } from '../../../shared/engine/game';
import { fairnessOf, isPractice } from '../../../shared/engine/history/fairness';
import type { Round } from '../../../shared/engine/history/round';
import { boardOf, ownerOf } from '../../../shared/scores/score-row';
import type { Leaderboard } from '../../../shared/store/scores/leaderboards';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { useLoaded } from '../../components/use-loaded';
import type { Services } from '../../components/use-services';
import { isNewBest, type ScoreResult } from '../../session/results/shown-results';
import { placeText } from '../../wording/phrases';
import { BOARD_MEANINGS, STANDING_NAMES } from '../../wording/standings';
import './score-result.css';

/** A round's score. It is large and bright, unless there is nothing to celebrate. */
export function Points({ score }: { readonly score: number }): ReactNode {
  return (
    <p className="points" data-zero={score <= 0}>
      {grouped(score)}
    </p>
  );
}

interface RankProps {
  readonly round: Round;
  readonly result: ScoreResult | null;
}

/** A score's all-time rank on its board, or why it has none. */
export function Rank({ round, result }: RankProps): ReactNode {
  if (!result) return isPractice(round) && <p className="quiet">{fairnessOf(round).reason}</p>;
  const { row, board, entered } = result.placing;
  const place = placeText(row.rank, board.total);
  if (!isNewBest(result)) {
    return (
      <p className="quiet">
        {entered ? place : t('This round’s best score is {place}.', { place })}
      </p>
    );
  }
  return (
    <p className="new-best row">
      <Sparkles />
      {t('New best!')} {place}
    </p>
  );
}

/** The player's best on each of a mode's two boards, side by side, with `board` marked. */
export function OwnBests({ board }: { readonly board: Leaderboard }): ReactNode {
  const rows = useLoaded(
    useCallback(
      async ({ platform, settings }: Services) =>
        (await platform.request('scores:bests')).filter(
          (row) => ownerOf(row) === settings.playerId && rulesKey(row) === rulesKey(board.id),
        ),
      [board],
    ),
  );
  return (
    <div className="own-bests" role="group" aria-label={t('Your best')}>
      <p className="eyebrow">{t('Your best')}</p>
      {(['pure', 'rewound'] as const).map((kind) => {
        const best = rows?.find(({ rewinds }) => boardOf(rewinds) === kind);
        return (
          <p key={kind} aria-current={kind === board.id.board} title={t(BOARD_MEANINGS[kind])}>
            {t(STANDING_NAMES[kind])} <b>{best ? grouped(best.score) : '–'}</b>
          </p>
        );
      })}
    </div>
  );
}
