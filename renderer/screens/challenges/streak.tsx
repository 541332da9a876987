import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import { streakOf } from '../../../shared/challenges/daily';
import { t } from '../../../shared/text/translate';
import type { TryContext } from './use-tries';

/** For how many days in a row the player has played the day's challenge or puzzle, if any. */
export function Streak({ tries, puzzles, today }: TryContext): ReactNode {
  const days = streakOf(tries, today, puzzles);
  return (
    days > 0 && (
      <span
        className="streak"
        title={t('Play the daily challenge or the Echo puzzle every day to build a streak.')}
      >
        <Flame />
        {t('{days, plural, one {# day} other {# days}}', { days })}
      </span>
    )
  );
}
