import {
  ArrowLeft,
  ArrowRight,
  Copy,
  Ellipsis,
  Ghost,
  ListVideo,
  Pencil,
  Play,
  Plus,
  Swords,
  Trash2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { canBeRaced } from '../../../shared/engine/mode-kind';
import { customModeOf } from '../../../shared/levels/custom-modes';
import type { Pack, PackEntry } from '../../../shared/levels/pack';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { shownLevelName } from '../../games/view-text';
import { nameOfAccelerator } from '../../input/key-names';
import { CommandButton } from '../../components/command-button';
import { LiveText } from '../../ui/live-text';
import { Menu } from '../../ui/menu';
import { ProofLine } from '../controls';
import { isPlayable } from '../level-player';
import { usePlace, useProof, useWorkshop } from '../use-workshop';
import { FriendsBestLine } from './friends-best';

interface Props {
  readonly pack: Pack;
  readonly entry: PackEntry;
}

/** The level that is selected: its credit, its proof, what its import changed, and what to do with it. */
export function LevelBar({ pack, entry }: Props): ReactNode {
  const { edits, player } = useWorkshop();
  const { index } = usePlace();
  const proof = useProof(pack.kind, entry);
  const { level, notes, clear } = entry;
  const mode = customModeOf(pack.kind);
  const [error] = mode.levels.errors(level);
  const playable = !error;
  const { challenges } = useServices();
  function challengeOn(name: string, entries: readonly PackEntry[]): void {
    const levels = entries.filter((each) => isPlayable(pack, each)).map((each) => each.level);
    void challenges.setOnLevels(customModeOf(pack.kind).id, name, levels);
  }
  return (
    <footer className="level-bar">
      <div className="row">
        {edits.isWritable ? (
          <LiveText
            key={index}
            className="title-text"
            label={t('Level name')}
            value={shownLevelName(level.name)}
            onChange={(name) => edits.setLevel({ ...level, name }, 'name')}
          />
        ) : (
          <h3 className="title-text clipped">{t(level.name)}</h3>
        )}
        <Menu label={t('Copy to')} icon={Copy} iconOnly>
          <CopyTargets pack={pack} entry={entry} />
        </Menu>
        <Menu label={t('More')} icon={Ellipsis} iconOnly>
          <button disabled={!playable} onClick={() => player.playOn()}>
            <ListVideo />
            {t('Play from here to the end')}
          </button>
          <button disabled={!playable} onClick={() => challengeOn(level.name, [entry])}>
            <Swords />
            {t('Make a challenge of this level')}
          </button>
          {pack.entries.length > 1 && (
            <button disabled={!playable} onClick={() => challengeOn(pack.name, pack.entries)}>
              <Swords />
              {t('Make a challenge of this pack')}
            </button>
          )}
          {edits.isWritable && (
            <>
              <button disabled={index === 0} onClick={() => edits.move(index - 1)}>
                <ArrowLeft />
                {t('Move earlier')}
                <kbd>{nameOfAccelerator('Alt+Left')}</kbd>
              </button>
              <button
                disabled={index === pack.entries.length - 1}
                onClick={() => edits.move(index + 1)}
              >
                <ArrowRight />
                {t('Move later')}
                <kbd>{nameOfAccelerator('Alt+Right')}</kbd>
              </button>
              <button onClick={() => edits.deleteLevel()}>
                <Trash2 />
                {t('Delete level')}
                <kbd>{nameOfAccelerator('Delete')}</kbd>
              </button>
            </>
          )}
        </Menu>
        <button onClick={() => void edits.edit()}>
          <Pencil />
          {edits.isWritable ? t('Edit') : t('Edit a copy')}
        </button>
        {proof && canBeRaced(mode) && (
          <button
            title={t('Race the ghost of the player who proved this level')}
            onClick={() => void player.play('race')}
          >
            <Ghost />
            {t('Race it')}
          </button>
        )}
        <CommandButton
          command="test-level"
          className="primary"
          icon={Play}
          disabled={!playable}
          showKey
        >
          {t('Play')}
        </CommandButton>
      </div>
      <p className="facts row quiet">
        {level.author && (
          <span className="clipped">{t('By {author}', { author: level.author })}</span>
        )}
        {proof && <ProofLine kind={pack.kind} proof={proof} />}
        {error && <span className="clipped">{error.message}</span>}
        {playable && proof === null && edits.isWritable && (
          <span>
            {clear
              ? t('The round that came with this level does not clear it.')
              : t('Clear this level to prove that it can be done.')}
          </span>
        )}
      </p>
      <FriendsBestLine kind={pack.kind} entry={entry} />
      {notes.length > 0 && <p className="notes quiet">{notes.join(' ')}</p>}
    </footer>
  );
}

function CopyTargets({ pack: { kind }, entry }: Props): ReactNode {
  const { edits, packs } = useWorkshop();
  const { packId } = usePlace();
  const others = packs.shelf.filter((other) => other.kind === kind && other.id !== packId);
  return (
    <>
      {edits.isWritable && (
        <button onClick={() => edits.duplicate()}>
          <Copy />
          {t('This pack')}
          <kbd>{nameOfAccelerator('CmdOrCtrl+D')}</kbd>
        </button>
      )}
      <button onClick={() => void edits.add(null, kind, [entry], false)}>
        <Plus />
        {t('A new pack')}
      </button>
      {others
        .toSorted((a, b) => b.changed - a.changed)
        .map(({ id, name }) => (
          <button key={id} onClick={() => void edits.add(id, kind, [entry], false)}>
            <span className="clipped">{name}</span>
          </button>
        ))}
    </>
  );
}
