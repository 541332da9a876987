import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import { streakOf } from '../../../shared/challenges/daily';
import { counted } from '../../ui/phrases';
import type { TryContext } from './use-tries';

/** For how many days in a row the player has played the day's challenge, if any. */
export function Streak({ tries, today }: TryContext): ReactNode {
  const days = streakOf(tries, today);
  return (
    days > 0 && (
      <span className="streak" title="Days in a row with that day’s challenge played">
        <Flame />
        {counted(days, 'day')}
      </span>
    )
  );
}
