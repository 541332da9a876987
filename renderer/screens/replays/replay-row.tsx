import {
  Ellipsis,
  FolderSearch,
  Ghost,
  Pencil,
  Pin,
  Play,
  Share2,
  StepForward,
  Trash2,
} from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { canBeRaced, isDrawing } from '../../../shared/engine/mode-kind';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { shownPlayer } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { turnReturns } from '../../games/echo-return';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { dateText, lengthText, suggestedTitle } from '../../wording/phrases';
import { useCheckedRound } from '../checked-round';
import { Thumbnail } from '../thumbnail';
import { figuresOf, headingOf, playerOf, tagOf, titleOf, type Figures } from './library-query';
import { RowScore } from './row-score';
import { TitleField } from './title-field';

interface Props {
  readonly entry: LibraryEntry;
  readonly onChanged: () => void;
  /** Told what playing the round showed. */
  readonly onPlayed: (entry: LibraryEntry, figures: Figures) => void;
}

/** One kept round, and all that can be done with it. */
export function ReplayRow({ entry, onChanged, onPlayed }: Props): ReactNode {
  const { platform, notifier, opener, exporter, notes, settings } = useServices();
  const { file, title, date, autosave } = entry;
  const checked = useCheckedRound(entry);
  const round = checked && 'round' in checked ? checked.round : null;
  const line = round?.line;

  // A file only declares its owner. Reading the whole of it shows whether this installation wrote it.
  const player = playerOf(round ?? entry, useStore(settings.household));
  const heading = headingOf(entry, line);
  const [naming, setNaming] = useState(false);
  const hasFolders = platform.offers('folders');
  const tag = tagOf(entry);
  const unfinished = autosave !== null && autosave !== 'finished';
  const resumable = unfinished && entry.owner === settings.playerId;

  useEffect(() => {
    if (checked) onPlayed(entry, figuresOf(checked));
  }, [checked, entry, onPlayed]);

  function named(to: string | null): void {
    setNaming(false);
    if (to !== null && to !== title) void notes.keepEntry(entry, to).then(onChanged);
  }

  async function trash(): Promise<void> {
    await platform.request('file:trash', file);
    const named = { title: heading || titleOf(entry) };
    const text = hasFolders
      ? t('“{title}” is now in the trash.', named)
      : t('“{title}” has been deleted.', named);
    notifier.note(text);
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
          <h3 className="clipped">
            <bdi>{heading || titleOf(entry)}</bdi>
          </h3>
        )}
        <p className="row quiet">
          {heading && <span className="clipped">{titleOf(entry)}</span>}
          {player && (
            <bdi
              className="clipped"
              title={t('Played as {name}', { name: shownPlayer(entry.player || player) })}
            >
              {shownPlayer(player)}
            </bdi>
          )}
          {/* Translators: A computer program played this round. */}
          {entry.program && <span className="tag">{t('Program')}</span>}
          {tag && <span className="tag">{tag}</span>}
        </p>
      </div>
      <RowScore checked={checked} />
      <p className="figures">
        <span>
          {line &&
            !isDrawing(line.game) &&
            lengthText(line.game, line.length - turnReturns(line).length)}
        </span>
        <span className="quiet">{dateText(date)}</span>
      </p>
      <div className="actions row">
        {resumable ? (
          <button onClick={() => opener.resume(entry)}>
            <StepForward />
            {t('Continue')}
          </button>
        ) : (
          <button onClick={() => void opener.watch(file)}>
            <Play />
            {t('Watch')}
          </button>
        )}
        {resumable ? (
          <IconButton icon={Play} label={t('Watch')} onClick={() => void opener.watch(file)} />
        ) : (
          <IconButton
            icon={Ghost}
            // Translators: A verb: to play against a replay's ghost.
            label={t('Race it')}
            disabled={line && !canBeRaced(line.game)}
            onClick={() => void opener.race(file)}
          />
        )}
        <IconButton
          icon={Share2}
          label={t('Share')}

          onClick={() => void exporter.offerFile(file)}
        />
        <Menu label={t('More')} icon={Ellipsis} iconOnly>
          <button onClick={() => setNaming(true)}>
            {title ? <Pencil /> : <Pin />}
            {/* Translators: "Keep" gives a round a title, so that it is never deleted. */}
            {title ? t('Rename') : t('Keep')}
          </button>
          {hasFolders && (
            <button
              onClick={() => void notifier.attempt(() => platform.request('file:reveal', file))}
            >
              <FolderSearch />
              {t('Show in folder')}
            </button>
          )}
          <button onClick={() => void notifier.attempt(trash)}>
            <Trash2 />
            {hasFolders ? t('Move to the trash') : t('Delete for good')}
          </button>
        </Menu>
      </div>
    </>
  );
}
