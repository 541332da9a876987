import type { ReactNode } from 'react';
import { customModeOf } from '../../../shared/levels/custom-modes';
import { t } from '../../../shared/text/translate';
import { HistoryButtons } from '../controls';
import { EDITORS, kindTitle } from '../editors';
import { LevelPicture } from '../picture';
import { useWorkshop } from '../use-workshop';
import { InstalledSetsButton } from './shelf';
import './start-page.css';

/** Where a pack is begun: a tile for each game that has an editor. */
export function StartPage(): ReactNode {
  const { edits } = useWorkshop();
  return (
    <section className="start-page surface" aria-label={t('New pack')}>
      <header className="row">
        <div>
          <h2>{t('Make a level')}</h2>
          <p className="quiet">{t('Your levels go in a pack, which you can send to anyone.')}</p>
        </div>
        <div className="last row">
          <HistoryButtons />
        </div>
      </header>
      <ul>
        {EDITORS.map(({ game: kind }) => {
          const { levels } = customModeOf(kind);
          return (
            <li key={kind}>
              <button
                className="level-card"
                onClick={() => void edits.add(null, kind, [edits.newLevel(kind)], true)}
              >
                <span className="frame">
                  <LevelPicture kind={kind} level={levels.sample} />
                </span>
                <span className="caption-line">
                  {t('New {game} pack', { game: kindTitle(kind) })}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <footer className="row">
        <p className="quiet">
          {t('Drop a friend’s pack here to play it. Levels from LBreakout and KBreakout work too.')}
        </p>
        <InstalledSetsButton />
      </footer>
    </section>
  );
}
