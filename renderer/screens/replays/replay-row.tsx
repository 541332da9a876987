import { Download, FolderSearch, Ghost, Play, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LibraryEntry } from '../../../shared/ipc';
import { grouped } from '../../../shared/text/wording';
import { useServices } from '../../components/use-services';
import { findView } from '../../games/catalogue';
import { IconButton } from '../../ui/icon-button';
import { dateText, lengthText } from '../../ui/phrases';
import { Thumbnail } from '../thumbnail';
import { titleOf } from './library-query';

const KEPT_AS: Readonly<Record<LibraryEntry['kept'], string | null>> = {
  continue: 'Unfinished',
  score: 'Score',
  recent: 'Recent',
  kept: 'Kept',
  other: null,
};

interface Props {
  readonly entry: LibraryEntry;
  readonly onTrashed: () => void;
}

/** One kept round, and all that can be done with it. */
export function ReplayRow({ entry, onTrashed }: Props): ReactNode {
  const { platform, notifier, opener, saver } = useServices();
  const { file, player, score, frames, date, kept } = entry;
  const game = findView(entry.definition.id)?.game;

  async function trash(): Promise<void> {
    await platform.request('library:trash', file);
    notifier.tell({ kind: 'note', text: `Moved ${file.name} to the trash.` });
    onTrashed();
  }

  return (
    <>
      <div className="picture" onClick={() => void opener.watch(file)}>
        <Thumbnail entry={entry} />
      </div>
      <div className="about" title={file.name}>
        <h2 className="clipped">{titleOf(entry)}</h2>
        <p className="row quiet">
          {player && <bdi className="clipped">{player}</bdi>}
          {KEPT_AS[kept] && <span className="tag">{KEPT_AS[kept]}</span>}
        </p>
      </div>
      <p className="figures">
        <b>{game?.scored && score !== null && grouped(score)}</b>
        <span className="quiet">{game?.scored && standingOf(entry)}</span>
      </p>
      <p className="figures">
        <span>{game && frames !== null && lengthText(game, frames)}</span>
        <span className="quiet">{dateText(date)}</span>
      </p>
      <div className="actions row">
        <button onClick={() => void opener.watch(file)}>
          <Play />
          Watch
        </button>
        <IconButton icon={Ghost} label="Race" onClick={() => void opener.race(file)} />
        <IconButton
          icon={Download}
          label="Export"
          onClick={() => void saver.save(() => platform.request('library:export', file))}
        />
        <IconButton
          icon={FolderSearch}
          label="Show in folder"
          onClick={() => void notifier.attempt(() => platform.request('library:reveal', file))}
        />
        <IconButton
          icon={Trash2}
          label="Move to the trash"
          onClick={() => void notifier.attempt(trash)}
        />
      </div>
    </>
  );
}

function standingOf({ ranked, rewinds }: LibraryEntry): string {
  if (!ranked) return 'Unranked';
  return rewinds === 0 ? 'Pure' : 'Rewound';
}
