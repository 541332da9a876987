import { Copy, Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Day } from '../../../shared/challenges/daily';
import { Stars } from '../../components/awards';
import { useServices } from '../../components/use-services';
import { IconButton } from '../../ui/icon-button';
import { dayText } from '../../ui/phrases';
import { useTries } from './use-tries';
import './today-strip.css';

// From Sunday, as `getUTCDay` counts.
const DIFFICULTIES = ['Hard', 'Easy', 'Easy', 'Medium', 'Medium', 'Medium', 'Hard'];

/** The Echo puzzle of a day, or of today: one click plays it or, once it is solved, copies the result. */
export function PuzzleStrip({ day: chosen }: { readonly day?: Day }): ReactNode {
  const { dailyPuzzles } = useServices();
  const { puzzles, today } = useTries();
  const day = chosen ?? today;
  // An invitation can name a daily challenge that is still to come.
  if (day > today) return null;
  const win = puzzles.get(day)?.win;
  const title = day === today ? 'Today’s Echo puzzle' : `Echo puzzle of ${dayText(day)}`;
  return (
    <section className="today-strip row" aria-label={title}>
      <div>
        <h2 className="eyebrow clipped">{title}</h2>
        <p className="row">
          {win ? <Stars won={win.stars} /> : DIFFICULTIES[new Date(day).getUTCDay()]}
        </p>
      </div>
      {win ? (
        <>
          <IconButton
            className="small"
            icon={RotateCcw}
            label="Solve it again"
            onClick={() => dailyPuzzles.play(day)}
          />
          <button className="small" onClick={() => void dailyPuzzles.copy(day, win)}>
            <Copy />
            Copy result
          </button>
        </>
      ) : (
        <button className="small" onClick={() => dailyPuzzles.play(day)}>
          <Play />
          Solve it
        </button>
      )}
    </section>
  );
}
