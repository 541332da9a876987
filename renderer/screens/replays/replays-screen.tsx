import { Clapperboard, FolderOpen, Ghost, SearchX } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../shared/engine/item-at';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { t } from '../../../shared/text/translate';
import { useFresh } from '../../components/use-loaded';
import { useServices } from '../../components/use-services';
import { GAME_ENTRIES } from '../../games/catalogue';
import { EmptyState } from '../../ui/empty-state';
import { loadLibrary } from '../load-library';
import { Page } from '../page';
import {
  arrange,
  corrected,
  ORDERS,
  search,
  type Corrections,
  type Figures,
  type Query,
} from './library-query';
import { ReplayList } from './replay-list';
import { shelve } from './shelves';
import './replays-screen.css';

/** The library: every round that the app has kept. */
export function ReplaysScreen(): ReactNode {
  const { opener, settings } = useServices();
  const household = useStore(settings.household);
  const [entries, reload] = useFresh(loadLibrary);
  const [query, setQuery] = useState<Query>({ text: '', game: '', order: 'grouped' });
  // Only the rows on screen are played, which is enough to keep a false figure from the top.
  const [corrections, setCorrections] = useState<Corrections>(new Map());
  const correct = useCallback(
    (entry: LibraryEntry, real: Figures) =>
      setCorrections((known) => corrected(known, entry, real)),
    [],
  );
  const found = useMemo(
    () => search(entries ?? [], query, corrections, household),
    [entries, query, corrections, household],
  );
  const shelves = useMemo(
    () => shelve(entries ?? [], household.playing),
    [entries, household.playing],
  );
  const arranged = useMemo(() => arrange(found, query, shelves), [found, query, shelves]);

  return (
    <Page screen="replays">
      <div className="toolbar row">
        {entries && entries.length > 0 && <Filters query={query} onChange={setQuery} />}
        <button className="last" onClick={() => void opener.pick('open')}>
          <FolderOpen />
          {t('Open a file')}
        </button>
        <button onClick={() => void opener.pick('race')}>
          <Ghost />
          {t('Race a file')}
        </button>
      </div>
      {found.length > 0 ? (
        <ReplayList
          key={JSON.stringify(query)}
          shelves={arranged}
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
        aria-label={t('Filter')}
        placeholder={t('Filter by title, player or mode')}
        value={query.text}
        onChange={({ target }) => onChange({ ...query, text: target.value })}
      />
      <select
        aria-label={t('Game')}
        value={query.game}
        onChange={({ target }) => onChange({ ...query, game: target.value })}
      >
        <option value="">{t('All games')}</option>
        {GAME_ENTRIES.map(({ game, title }) => (
          <option key={game} value={game}>
            {t(title)}
          </option>
        ))}
      </select>
      <select
        aria-label={t('Sort')}
        value={query.order}
        onChange={({ target }) =>
          onChange({ ...query, order: itemAt(ORDERS, target.selectedIndex).id })
        }
      >
        {ORDERS.map(({ id, label }) => (
          <option key={id} value={id}>
            {t(label)}
          </option>
        ))}
      </select>
    </>
  );
}

function Nothing({ kept }: { readonly kept: number }): ReactNode {
  return kept === 0 ? (
    <EmptyState icon={Clapperboard} title={t('No replays yet')}>
      <p>
        {t(
          'Play a round, and it will appear here to watch, race and share. You can also drop a friend’s replay on this window.',
        )}
      </p>
    </EmptyState>
  ) : (
    <EmptyState icon={SearchX} title={t('No replay matches')}>
      <p>{t('Try fewer words, or another game.')}</p>
    </EmptyState>
  );
}
