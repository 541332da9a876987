import { FolderSearch, Ghost, Pencil, Pin, Play, Share2, StepForward, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { LibraryEntry } from '../../../shared/ipc';
import { useServices } from '../../components/use-services';
import { IconButton } from '../../ui/icon-button';
import { dateText, lengthText, suggestedTitle } from '../../ui/phrases';
import { useCheckedRound } from '../checked-round';
import { Thumbnail } from '../thumbnail';
import { tagOf, titleOf } from './library-query';
import { RowScore } from './row-score';
import { TitleField } from './title-field';

interface Props {
  readonly entry: LibraryEntry;
  readonly onChanged: () => void;
}

/** One kept round, and all that can be done with it. */
export function ReplayRow({ entry, onChanged }: Props): ReactNode {
  const { platform, notifier, opener, exporter, keeper, settings } = useServices();
  const { file, player, title, date, autosave } = entry;
  const checked = useCheckedRound(entry);
  const line = checked && 'round' in checked ? checked.round.line : null;
  const [naming, setNaming] = useState(false);
  const tag = tagOf(entry);
  const unfinished = entry.kept !== 'other' && autosave !== null && autosave !== 'finished';
  const resumable = unfinished && entry.owner === settings.playerId;

  function named(to: string | null): void {
    setNaming(false);
    if (to !== null && to !== title) void keeper.keepEntry(entry, to).then(onChanged);
  }

  async function trash(): Promise<void> {
    await platform.request('library:trash', file);
    notifier.tell({ kind: 'note', text: `Moved ${file.name} to the trash.` });
    onChanged();
  }

  return (
    <>
      <div className="picture" onClick={() => void opener.watch(file)}>
        <Thumbnail entry={entry} checked={checked} />
      </div>
      <div className="about" title={file.name}>
        {naming ? (
          <TitleField title={title || suggestedTitle(titleOf(entry), date)} onDone={named} />
        ) : (
          <h2 className="clipped">
            <bdi>{title || titleOf(entry)}</bdi>
          </h2>
        )}
        <p className="row quiet">
          {title && <span className="clipped">{titleOf(entry)}</span>}
          {player && <bdi className="clipped">{player}</bdi>}
          {tag && <span className="tag">{tag}</span>}
        </p>
      </div>
      <RowScore checked={checked} />
      <p className="figures">
        <span>{line && lengthText(line.game, line.length)}</span>
        <span className="quiet">{dateText(date)}</span>
      </p>
      <div className="actions row">
        {resumable ? (
          <button onClick={() => opener.resume(entry)}>
            <StepForward />
            Continue
          </button>
        ) : (
          <button onClick={() => void opener.watch(file)}>
            <Play />
            Watch
          </button>
        )}
        <IconButton
          icon={title ? Pencil : Pin}
          label={title ? 'Rename' : 'Keep'}
          onClick={() => setNaming(true)}
        />
        {resumable ? (
          <IconButton icon={Play} label="Watch" onClick={() => void opener.watch(file)} />
        ) : (
          <IconButton icon={Ghost} label="Race" onClick={() => void opener.race(file)} />
        )}
        <IconButton icon={Share2} label="Share" onClick={() => void exporter.offerFile(file)} />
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
