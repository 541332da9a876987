import { Ghost, Star } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { rulesKey } from '../../../shared/engine/game';
import { t } from '../../../shared/text/translate';
import { fullTitle } from '../../games/catalogue';
import type { GameView } from '../../games/game-view';
import { starsIn } from '../../games/stage-progress';
import { Choice } from '../../ui/choice';
import { starsText } from '../../wording/phrases';
import { Sheet } from '../sheet';
import { useLedger } from '../use-services';
import { ChapterMap } from './chapter-map';
import { StageTile } from './stage-tile';
import './stage-map.css';

interface Props {
  /** Modes with stages, of one game. The one with the most stars is shown first. */
  readonly views: readonly [GameView, ...GameView[]];
  readonly onClose?: () => void;
}

/** A sheet with a picture of each stage of a mode, and the player's stars and best there. */
export default function StageMap({ views, onClose }: Props): ReactNode {
  const ledger = useLedger();
  const wonIn = (mode: GameView): number => starsIn([mode], ledger).won;
  const [view, choose] = useState(views.reduce((a, b) => (wonIn(b) > wonIn(a) ? b : a)));
  const { won, total } = starsIn([view], ledger);
  const { stages } = view;
  return (
    <Sheet title={t('Map of {mode}', { mode: fullTitle(view) })} wide onClose={onClose}>
      <div className="map-heading row">
        {views.length > 1 && (
          <Choice
            label={t('Mode')}
            options={views.map((option) => [option, t(option.modeTitle)])}
            value={view}
            onChange={choose}
          />
        )}
        {stages?.open === 'reached' && (
          <p className="quiet row">
            <Ghost />
            {t('Choose one to practise against your best.')}
          </p>
        )}
        <p className="star-count last row">
          <Star />
          {starsText(won, total)}
        </p>
      </div>
      {stages?.chapters ? (
        <ChapterMap key={rulesKey(view.game.id)} {...{ view, stages }} chapters={stages.chapters} />
      ) : (
        <div key={rulesKey(view.game.id)} className="stage-map">
          {stages?.names.map((_, index) => (
            <StageTile key={index} view={view} stages={stages} stage={index + 1} />
          ))}
        </div>
      )}
    </Sheet>
  );
}
