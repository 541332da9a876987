import { Sparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { itemAt } from '../../../shared/engine/item-at';
import { t } from '../../../shared/text/translate';
import type { Chapter, GameView, Stages } from '../../games/game-view';
import { isFinale, stagesInOrder } from '../../games/stage-order';
import { useLedger, useOpenSession } from '../use-services';
import { Constellation } from './constellation';
import Finale from './finale';
import { StageTile } from './stage-tile';
import './chapter-map.css';

interface Props {
  readonly view: GameView;
  readonly stages: Stages;
  readonly chapters: readonly Chapter[];
}

/** A campaign's chapters across the sky, and under them the stages of the one that is chosen. */
export function ChapterMap({ view, stages, chapters }: Props): ReactNode {
  const ledger = useLedger();
  const starsOn = (stage: number): number => ledger.stars(view.game.id, stage) ?? 0;
  const session = useOpenSession();
  const playing = session?.view === view && stages.progress(session.machine.playhead.step.state);
  const current = playing ? playing.stage : stagesInOrder(stages).find((stage) => !starsOn(stage));
  const home = chapters.findIndex((chapter) => chapter.stages.some((stage) => stage === current));
  const [chosen, choose] = useState(Math.max(0, home));
  const [showsFinale, showFinale] = useState(false);
  const chapter = itemAt(chapters, chosen);
  const hasEnded = chapter.stages.some((stage) => isFinale(stages, stage) && starsOn(stage));
  return (
    <>
      <div className="chapters night-sky" role="radiogroup" aria-label={t('Chapter')}>
        {chapters.map(({ name, stages: own }, index) => (
          <label key={name}>
            <input
              type="radio"
              name="chapter"
              checked={index === chosen}
              onChange={() => choose(index)}
            />
            <Constellation seed={index + 1} stars={own.map(starsOn)} />
            <b>{t(name)}</b>
            <small>
              {t('{solved} of {count}', { solved: own.filter(starsOn).length, count: own.length })}
            </small>
          </label>
        ))}
      </div>
      <div className="chapter-heading row">
        <h3>{t(chapter.name)}</h3>
        <p className="quiet">{t(chapter.blurb)}</p>
        {hasEnded && (
          <button className="small last" onClick={() => showFinale(true)}>
            <Sparkles />
            {t('See the ending')}
          </button>
        )}
      </div>
      <div className="stage-map">
        {chapter.stages.map((stage) => (
          <StageTile key={stage} {...{ view, stages, stage }} isNext={stage === current} />
        ))}
      </div>
      {showsFinale && <Finale view={view} onClose={() => showFinale(false)} />}
    </>
  );
}
