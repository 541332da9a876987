import { BookOpen, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/text/translate';
import { Logbook, StageMap } from '../../components/progress/lazy-sheets';
import { useLedger } from '../../components/use-services';
import type { GameEntry } from '../../games/catalogue';
import { collectedIn, starsIn } from '../../games/stage-progress';

interface ChipProps {
  readonly entry: GameEntry;
  readonly onClick: () => void;
}

/** On a card: how far the player has got in its game. It opens the map or the logbook. */
export function ProgressChip({ entry: { modes }, onClick }: ChipProps): ReactNode {
  const ledger = useLedger();
  const collecting = modes.find(({ collection }) => collection);
  const { won, total } = collecting ? collectedIn(collecting, ledger) : starsIn(modes, ledger);
  // A map can be opened from a round as well, but a logbook tells a beginner where to look.
  if (won === 0 && !collecting) return null;
  return (
    <button
      className="progress small"
      title={collecting ? t('Open your logbook') : t('Open the map')}
      onClick={onClick}
    >
      {collecting ? <BookOpen /> : <Star />}
      {collecting
        ? t('{won, number} of {total, number} found', { won, total })
        : t('{won, number} of {total, plural, one {# star} other {# stars}}', { won, total })}
    </button>
  );
}

interface SheetProps {
  readonly entry: GameEntry;
  readonly onClose: () => void;
}

/** What that chip opens. */
export function ProgressSheet({ entry: { modes }, onClose }: SheetProps): ReactNode {
  const collecting = modes.find(({ collection }) => collection);
  const [staged, ...others] = modes.filter(({ stages }) => stages);
  return collecting ? (
    <Logbook view={collecting} onClose={onClose} />
  ) : (
    staged && <StageMap views={[staged, ...others]} onClose={onClose} />
  );
}
