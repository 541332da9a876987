import type { ReactNode } from 'react';
import type { LibraryEntry, RankedScore } from '../../../shared/ipc';
import { bridge } from '../../app/bridge';
import { attempt } from '../../app/messages';
import { CABINETS } from '../../games/catalogue';
import { autosavesDone } from '../../session/autosaver';
import { useLoaded } from '../../ui/use-loaded';
import { Page } from '../page';
import { ContinueCard } from './continue-card';
import { GameCard } from './game-card';
import { WelcomeCard } from './welcome-card';
import './arcade-screen.css';

/** The games, with any unfinished round before them. */
export function ArcadeScreen(): ReactNode {
  const loaded = useLoaded(loadUnfinished);
  const bests = useLoaded(loadBests) ?? [];
  // The cards wait to know their places, so that none moves from under the pointer.
  if (!loaded) return <Page screen="arcade">{null}</Page>;
  const [newest, ...older] = loaded;
  return (
    <Page screen="arcade">
      {newest && <ContinueCard newest={newest} older={older} />}
      {CABINETS.map((cabinet) => (
        <GameCard key={cabinet.game} cabinet={cabinet} bests={bests} />
      ))}
      {!newest && <WelcomeCard />}
    </Page>
  );
}

// The games can be played even if the folder of replays cannot be read.
async function loadUnfinished(): Promise<readonly LibraryEntry[]> {
  await autosavesDone();
  return (await attempt(() => bridge.request('library:unfinished'))) ?? [];
}

function loadBests(): Promise<readonly RankedScore[]> {
  return bridge.request('scores:bests');
}
