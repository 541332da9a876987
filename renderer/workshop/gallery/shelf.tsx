import {
  ArchiveRestore,
  FileInput,
  FolderInput,
  HardDriveDownload,
  Import,
  Plus,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { FileHandle } from '../../../shared/store/file-handle';
import type { PackSummary } from '../../../shared/store/packs/pack-folder';
import type { PackId } from '../../../shared/store/packs/pack-id';
import { t } from '../../../shared/text/translate';
import { useLoaded } from '../../components/use-loaded';
import type { Services } from '../../components/use-services';
import { Menu } from '../../ui/menu';
import { reveal } from '../../ui/reveal';
import { moveFocus } from '../arrow-keys';
import { START } from '../edit-history';
import { kindTitle } from '../editors';
import { levelsText } from '../pack-names';
import { BUILT_IN_PACKS } from '../pack-store';
import { usePlace, useWorkshop } from '../use-workshop';

const FEWEST_PACKS_TO_SEARCH = 8;

interface Row {
  readonly id: PackId;
  readonly name: string;
  readonly detail: string;
}

/** The list of packs, the player's and the built-in ones, with the ways to get another. */
export function Shelf(): ReactNode {
  const { packs, history, importer } = useWorkshop();
  const shelf = useStore(packs.store, (state) => state.shelf) ?? [];
  const [query, setQuery] = useState('');
  const rows = shelf
    .filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()))
    .map(({ id, name, kind, levels }) => ({
      id,
      name,
      detail: `${kindTitle(kind)} · ${levelsText(levels)}`,
    }));

  const builtInRows = [...BUILT_IN_PACKS].map(([id, { kind, entries }]) => ({
    id,
    name: kindTitle(kind),
    detail: levelsText(entries.length),
  }));

  return (
    <section className="shelf" aria-label={t('Packs')}>
      <div className="row">
        <button onClick={() => history.go(START)}>
          <Plus />
          {t('New')}
        </button>
        <Menu label={t('Import')} icon={Import}>
          <button onClick={() => void importer.pick('levels')}>
            <FileInput />
            {t('A file of levels…')}
          </button>
          <button onClick={() => void importer.pick('level-folder')}>
            <FolderInput />
            {t('A folder of levels…')}
          </button>
          <InstalledSetsButton />
          <DeletedPacks />
        </Menu>
      </div>
      {(shelf.length >= FEWEST_PACKS_TO_SEARCH || query) && (
        <input
          type="search"
          aria-label={t('Find a pack')}
          placeholder={t('Find a pack')}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      <div className="surface">
        <h2 className="eyebrow">{t('Your packs')}</h2>
        {rows.length === 0 && (
          <p className="quiet">
            {query
              ? t('No pack has that name.')
              : t('The packs that you make or open will be here.')}
          </p>
        )}
        <PackList rows={rows} />
        <h2 className="eyebrow">{t('Built in')}</h2>
        <PackList rows={builtInRows} />
      </div>
    </section>
  );
}

/** Offers the level sets of other Breakouts, if any are installed. */
export function InstalledSetsButton(): ReactNode {
  const { importer } = useWorkshop();
  const files = useLoaded(loadInstalled) ?? [];
  if (files.length === 0) return null;
  return (
    <button onClick={() => void importer.importAll(files)}>
      <HardDriveDownload />
      {t(
        'Import {count, plural, one {# installed Breakout set} other {# installed Breakout sets}}',
        { count: files.length },
      )}
    </button>
  );
}

function loadInstalled({ platform }: Services): Promise<readonly FileHandle[]> {
  return platform.request('levels:installed');
}

function DeletedPacks(): ReactNode {
  const { edits } = useWorkshop();
  const deleted = useLoaded(loadDeleted) ?? [];
  if (deleted.length === 0) return null;
  return (
    <>
      <p className="eyebrow">{t('Bring back a deleted pack')}</p>
      {deleted.map(({ id, name, levels }) => (
        <button key={id} onClick={() => void edits.bringBack(id)}>
          <ArchiveRestore />
          <span className="clipped">{name}</span>
          <small className="quiet">{levelsText(levels)}</small>
        </button>
      ))}
    </>
  );
}

function loadDeleted({ platform }: Services): Promise<readonly PackSummary[]> {
  return platform.request('packs:deleted');
}

function PackList({ rows }: { readonly rows: readonly Row[] }): ReactNode {
  const { history } = useWorkshop();
  const { packId } = usePlace();
  const tabStop = rows.find(({ id }) => id === packId) ?? rows[0];
  return (
    <ul onKeyDown={(event) => moveFocus(event)?.click()}>
      {rows.map((row) => (
        <li key={row.id}>
          <button
            ref={row.id === packId ? reveal : undefined}
            className={row.id === packId ? '' : 'plain'}
            aria-current={row.id === packId}
            tabIndex={row === tabStop ? 0 : -1}
            onClick={() => history.go({ ...START, packId: row.id })}
          >
            <span className="clipped">{row.name}</span>
            <small className="clipped">{row.detail}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
