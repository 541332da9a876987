import { BookOpen, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/text/translate';
import { Logbook, StageMap } from '../../components/progress/lazy-sheets';
import { useLedger } from '../../components/use-services';
import type { GameView } from '../../games/game-view';
import { collectedIn, starsIn } from '../../games/stage-progress';
import { starsText } from '../../wording/phrases';

interface ChipProps {
  readonly modes: readonly GameView[];
  readonly onShowProgress: (modes: readonly GameView[]) => void;
}

/** On a tile: how far the player has got in its modes. It opens the map or the logbook. */
export function ProgressChip({ modes, onShowProgress }: ChipProps): ReactNode {
  const ledger = useLedger();
  const collecting = modes.find(({ collection }) => collection);
  const { won, total } = collecting ? collectedIn(collecting, ledger) : starsIn(modes, ledger);
  // A map can be opened from a round as well, but a logbook tells a beginner where to look.
  if (won === 0 && !collecting) return null;
  return (
    <button
      className="progress small"
      title={collecting ? t('Open your logbook') : t('Open the map')}
      onClick={() => onShowProgress(modes)}
    >
      {collecting ? <BookOpen /> : <Star />}
      {collecting
        ? t('{won, number} of {total, number} found', { won, total })
        : starsText(won, total)}
    </button>
  );
}

interface SheetProps {
  readonly modes: readonly GameView[];
  readonly onClose: () => void;
}

/** What that chip opens. */
export function ProgressSheet({ modes, onClose }: SheetProps): ReactNode {
  const collecting = modes.find(({ collection }) => collection);
  const [staged, ...others] = modes.filter(({ stages }) => stages);
  return collecting ? (
    <Logbook view={collecting} onClose={onClose} />
  ) : (
    staged && <StageMap views={[staged, ...others]} onClose={onClose} />
  );
}
