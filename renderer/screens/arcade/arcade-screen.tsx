import { useState, type ReactNode } from 'react';
import type { LibraryEntry, RankedScore } from '../../../shared/ipc';
import { ownerOf } from '../../../shared/scores/score-row';
import { useLoaded } from '../../components/use-loaded';
import type { Services } from '../../components/use-services';
import { GAME_ENTRIES, type GameEntry } from '../../games/catalogue';
import { TodayStrip } from '../challenges/today-strip';
import { loadUnfinished } from '../load-unfinished';
import { Page } from '../page';
import { ContinueCard } from './continue-card';
import { EchoBanner } from './echo-banner';
import { GameCard } from './game-card';
import { ProgressSheet } from './progress-chip';
import { WelcomeCard } from './welcome-card';
import './arcade-screen.css';

/** The games, with any unfinished round before them. */
export function ArcadeScreen(): ReactNode {
  const unfinished = useLoaded(loadUnfinished);
  const bests = useLoaded(loadBests) ?? [];
  const [opened, open] = useState<GameEntry | null>(null);
  return (
    <Page screen="arcade">
      <TodayStrip />
      <EchoBanner />
      <FirstCard unfinished={unfinished} />
      {GAME_ENTRIES.map((entry) => (
        <GameCard key={entry.game} entry={entry} bests={bests} onShowProgress={() => open(entry)} />
      ))}
      {opened && <ProgressSheet entry={opened} onClose={() => open(null)} />}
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
