import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { addDays, dailyChallenge, isDaily, type Day } from '../../../shared/challenges/daily';
import { hasTried, recordOf } from '../../../shared/challenges/tries';
import type { Challenge } from '../../../shared/engine/history/challenge';
import { msg, t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { challengeView, fullTitle } from '../../games/catalogue';
import { IconButton } from '../../ui/icon-button';
import { dayText } from '../../wording/phrases';
import { Streak } from './streak';
import type { TryContext } from './use-tries';
import './calendar.css';

const WEEK = 7;
const ARROWS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WEEK,
  ArrowDown: WEEK,
};

const LABELS = {
  unplayed: msg('{day}, {mode}'),
  'on-the-day': msg('{day}, {mode}, played on the day'),
  later: msg('{day}, {mode}, played later'),
};

/** A month of daily challenges, with those that were played marked. The arrows move through it. */
export function Calendar({
  shown,
  ...context
}: TryContext & { readonly shown: Challenge | null }): ReactNode {
  const { challenges } = useServices();
  const { tries, puzzles, today } = context;
  const chosen = shown && isDaily(shown) ? shown.name : null;
  const [cursor, setCursor] = useState(chosen !== null && chosen < today ? chosen : today);
  const [steering, setSteering] = useState(false);
  const first = firstOfMonth(cursor);
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
    (day) => firstOfMonth(day) === first,
  );
  const next = addDays(first, days.length);
  const sinceMonday = (new Date(first).getUTCDay() + WEEK - 1) % WEEK;

  function steer({ key }: KeyboardEvent): void {
    const day = addDays(cursor, ARROWS[key] ?? 0);
    if (day === cursor || day > today) return;
    setCursor(day);
    setSteering(true);
  }

  return (
    <section className="calendar" aria-label={t('Daily challenges')}>
      <div className="row">
        <h2 className="clipped">{dayText(first, { month: 'short', year: 'numeric' })}</h2>
        <Streak {...context} />
        <IconButton
          className="small last"
          icon={ChevronLeft}
          label={t('Earlier month')}
          onClick={() => setCursor(addDays(first, -1))}
        />
        <IconButton
          className="small"
          icon={ChevronRight}
          label={t('Later month')}
          disabled={next > today}
          onClick={() => setCursor(next)}
        />
      </div>
      <div className="days" onKeyDown={steer}>
        {Array.from({ length: WEEK }, (_, index) => (
          <span key={index} className="eyebrow" aria-hidden>
            {dayText(addDays(first, index - sinceMonday), { weekday: 'narrow' })}
          </span>
        ))}
        {days.map((day, index) => {
          const challenge = dailyChallenge(day);
          const record = recordOf(tries, challenge);
          const played =
            record?.onTheDay || puzzles.get(day)?.onTheDay
              ? 'on-the-day'
              : (hasTried(tries, challenge) || puzzles.has(day)) && 'later';
          const facts = { day: dayText(day), mode: fullTitle(challengeView(challenge)) };
          const label = t(LABELS[played || 'unplayed'], facts);
          return (
            <button
              key={day}
              ref={
                day === cursor && steering
                  ? (button) => {
                      button?.focus();
                      setSteering(false);
                    }
                  : undefined
              }
              style={index === 0 ? { gridColumn: sinceMonday + 1 } : undefined}
              tabIndex={day === cursor ? 0 : -1}
              disabled={day > today}
              title={day > today ? undefined : label}
              aria-label={label}
              aria-pressed={day === chosen}
              aria-current={day === today && 'date'}
              data-played={played || undefined}
              onClick={() => {
                setCursor(day);
                challenges.show(day === today ? null : challenge);
              }}
            >
              {index + 1}
            </button>
          );
        })}
      </div>
    </section>
  );
}

function firstOfMonth(day: Day): Day {
  return day.replace(/\d\d$/, '01');
}
