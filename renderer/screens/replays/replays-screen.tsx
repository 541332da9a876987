import { Clapperboard, FolderOpen, Ghost, SearchX } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { useFresh } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import { GAME_ENTRIES } from '../../games/catalogue';
import { EmptyState } from '../../ui/empty-state';
import { Page } from '../page';
import {
  corrected,
  ORDERS,
  search,
  type Corrections,
  type Figures,
  type Query,
} from './library-query';
import { ReplayList } from './replay-list';
import './replays-screen.css';

/** The library: every round that the app has kept. */
export function ReplaysScreen(): ReactNode {
  const { opener } = useServices();
  const [entries, reload] = useFresh(listLibrary);
  const [query, setQuery] = useState<Query>({ text: '', game: '', order: 'Newest' });
  // Only the rows on screen are played, which is enough to keep a false figure from the top.
  const [corrections, setCorrections] = useState<Corrections>(new Map());
  const correct = useCallback(
    (entry: LibraryEntry, real: Figures) =>
      setCorrections((known) => corrected(known, entry, real)),
    [],
  );
  const found = useMemo(
    () => search(entries ?? [], query, corrections),
    [entries, query, corrections],
  );

  return (
    <Page screen="replays">
      <div className="toolbar row">
        {entries && entries.length > 0 && <Filters query={query} onChange={setQuery} />}
        <button className="last" onClick={() => void opener.pick('open')}>
          <FolderOpen />
          Open a file
        </button>
        <button onClick={() => void opener.pick('race')}>
          <Ghost />
          Race a file
        </button>
      </div>
      {found.length > 0 ? (
        <ReplayList
          key={JSON.stringify(query)}
          entries={found}
          onChanged={reload}
          onPlayed={correct}
        />
      ) : (
        <div className="surface">{entries && <Nothing kept={entries.length} />}</div>
      )}
    </Page>
  );
}

interface FilterProps {
  readonly query: Query;
  readonly onChange: (query: Query) => void;
}

function Filters({ query, onChange }: FilterProps): ReactNode {
  return (
    <>
      <input
        type="search"
        aria-label="Filter"
        placeholder="Filter by title, player or mode"
        value={query.text}
        onChange={({ target }) => onChange({ ...query, text: target.value })}
      />
      <select
        aria-label="Game"
        value={query.game}
        onChange={({ target }) => onChange({ ...query, game: target.value })}
      >
        <option value="">All games</option>
        {GAME_ENTRIES.map(({ game, title }) => (
          <option key={game} value={game}>
            {title}
          </option>
        ))}
      </select>
      <select
        aria-label="Sort"
        value={query.order}
        onChange={({ target }) => onChange({ ...query, order: target.value })}
      >
        {Object.keys(ORDERS).map((order) => (
          <option key={order}>{order}</option>
        ))}
      </select>
    </>
  );
}

function Nothing({ kept }: { readonly kept: number }): ReactNode {
  return kept === 0 ? (
    <EmptyState icon={Clapperboard} title="No replays yet">
      <p>
        Your recent rounds, and the round behind every score, will be kept here to watch, race and
        share. You can also drop someone’s replay on this window.
      </p>
    </EmptyState>
  ) : (
    <EmptyState icon={SearchX} title="No replay matches">
      <p>Try fewer words, or another game.</p>
    </EmptyState>
  );
}

async function listLibrary({ platform, outbox }: Services): Promise<readonly LibraryEntry[]> {
  await outbox.flush();

  return platform.request('library:list');
}
