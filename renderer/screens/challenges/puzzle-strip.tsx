import { Copy, Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Day } from '../../../shared/challenges/daily';
import { itemAt } from '../../../shared/engine/item-at';
import { msg, t } from '../../../shared/text/translate';
import { Stars } from '../../components/awards';
import { useServices } from '../../components/use-services';
import { IconButton } from '../../ui/icon-button';
import { dayText } from '../../wording/phrases';
import { useTries } from './use-tries';
import './today-strip.css';

// From Sunday, as `getUTCDay` counts.
const DIFFICULTIES = [
  msg('Hard'),
  msg('Easy'),
  msg('Easy'),
  msg('Medium'),
  msg('Medium'),
  msg('Medium'),
  msg('Hard'),
];

/** The Echo puzzle of a day, or of today: one click plays it or, once it is solved, copies the result. */
export function PuzzleStrip({ day: chosen }: { readonly day?: Day }): ReactNode {
  const { dailyPuzzles } = useServices();
  const { puzzles, today } = useTries();
  const day = chosen ?? today;
  // An invitation can name a daily challenge that is still to come.
  if (day > today) return null;
  const win = puzzles.get(day)?.win;
  const title =
    day === today ? t('Today’s Echo puzzle') : t('Echo puzzle of {day}', { day: dayText(day) });
  return (
    <section className="today-strip row" aria-label={title}>
      <div>
        <h2 className="eyebrow">{title}</h2>
        <p className="row">
          {win ? <Stars won={win.stars} /> : t(itemAt(DIFFICULTIES, new Date(day).getUTCDay()))}
        </p>
      </div>
      {win ? (
        <>
          <IconButton
            className="small"
            icon={RotateCcw}
            label={t('Solve it again')}
            onClick={() => dailyPuzzles.play(day)}
          />
          <button className="small" onClick={() => void dailyPuzzles.copy(day, win)}>
            <Copy />
            {t('Copy result')}
          </button>
        </>
      ) : (
        <button className="small" onClick={() => dailyPuzzles.play(day)}>
          <Play />
          {t('Solve it')}
        </button>
      )}
    </section>
  );
}
