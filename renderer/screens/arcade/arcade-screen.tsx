import { useState, type ReactNode } from 'react';
import { ownerOf } from '../../../shared/scores/score-row';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import type { RankedScore } from '../../../shared/store/scores/leaderboards';
import { t } from '../../../shared/text/translate';
import { useLoaded } from '../../components/use-loaded';
import type { Services } from '../../components/use-services';
import { fullTitle, GAME_ENTRIES } from '../../games/catalogue';
import type { GameView } from '../../games/game-view';
import { PuzzleStrip } from '../challenges/puzzle-strip';
import { TodayStrip } from '../challenges/today-strip';
import { loadUnfinished } from '../load-library';
import { Page } from '../page';
import { ContinueCard } from './continue-card';
import { EchoTile } from './echo-tile';
import { GameCard } from './game-card';
import { ProgressSheet } from './progress-chip';
import { WelcomeCard } from './welcome-card';
import './arcade-screen.css';
import './game-card.css';

/** The first screen: Echo, what to continue, what is new today, and the games. */
export function ArcadeScreen(): ReactNode {
  const unfinished = useLoaded(loadUnfinished);
  const bests = useLoaded(loadBests) ?? [];
  const [opened, open] = useState<readonly GameView[] | null>(null);
  const [described, describe] = useState<GameView | null>(null);
  return (
    <Page screen="arcade">
      <EchoTile onShowProgress={open} />
      <div className="for-you">
        <FirstCard unfinished={unfinished} />
        <TodayStrip />
        <PuzzleStrip />
      </div>
      {GAME_ENTRIES.map((entry) => (
        <GameCard
          key={entry.game}
          entry={entry}
          bests={bests}
          onShowProgress={open}
          onDescribe={describe}
        />
      ))}
      <p className="mode-line quiet">
        {described ? (
          <>
            <b>{fullTitle(described)}</b> {t(described.blurb)}
          </>
        ) : (
          t('Pick a game, and a way to play it.')
        )}
      </p>
      {opened && <ProgressSheet modes={opened} onClose={() => open(null)} />}
    </Page>
  );
}

// Its place is always taken, so the games need not wait for the disk, and none of them ever moves.
function FirstCard({ unfinished }: { readonly unfinished?: readonly LibraryEntry[] }): ReactNode {
  if (!unfinished) return <div />;
  const [newest, ...older] = unfinished;
  return newest ? <ContinueCard newest={newest} older={older} /> : <WelcomeCard />;
}

async function loadBests({ platform, settings }: Services): Promise<readonly RankedScore[]> {
  const everyones = await platform.request('scores:bests');
  return everyones.filter((row) => ownerOf(row) === settings.playerId);
}
