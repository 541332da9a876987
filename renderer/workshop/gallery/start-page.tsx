import type { ReactNode } from 'react';
import { customModeOf } from '../../../shared/levels/custom-modes';
import { HistoryButtons } from '../controls';
import { EDITORS } from '../editors';
import { LevelPicture } from '../picture';
import { useWorkshop } from '../use-workshop';
import { InstalledSetsButton } from './shelf';

/** Where a pack is begun: a tile for each game that has an editor. */
export function StartPage(): ReactNode {
  const { edits } = useWorkshop();
  return (
    <section className="start-page surface" aria-label="New pack">
      <header className="row">
        <div>
          <h2>Make a level</h2>
          <p className="quiet">Clear it to prove it, then send the pack to anyone.</p>
        </div>
        <div className="last row">
          <HistoryButtons />
        </div>
      </header>
      <ul>
        {EDITORS.map(({ game }) => {
          const { title, levels } = customModeOf(game);
          return (
            <li key={game}>
              <button
                className="level-card"
                onClick={() => void edits.add(null, game, [edits.newLevel(game)], true)}
              >
                <span className="frame">
                  <LevelPicture game={game} level={levels.sample} />
                </span>
                <span className="caption-line">New {title} pack</span>
              </button>
            </li>
          );
        })}
      </ul>
      <footer className="row">
        <p className="quiet">
          Drop a friend’s pack here, or a level set of LBreakout or KBreakout.
        </p>
        <InstalledSetsButton />
      </footer>
    </section>
  );
}
