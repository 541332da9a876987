import {
  ChevronLeft,
  CircleCheck,
  OctagonAlert,
  Play,
  SquareDashed,
  TriangleAlert,
} from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Pack, PackEntry } from '../../../shared/levels/pack';
import { t } from '../../../shared/text/translate';
import type { Draft, LevelEditor } from '../../games/level-editor';
import { shownLevelName } from '../../games/view-text';
import { acceleratorsOf } from '../../input/accelerator';
import { takesTyping } from '../../input/focus';
import { CommandButton } from '../../components/command-button';
import { LiveText } from '../../ui/live-text';
import { HistoryButtons, ProofLine } from '../controls';
import { isPlayable } from '../level-player';
import { useProof, useWorkshop } from '../use-workshop';
import { EditorField } from './editor-field';
import { Palette } from './palette';
import { useReview, type ReviewSoFar } from './use-review';
import './editor.css';

const ICONS = { error: <OctagonAlert />, warning: <TriangleAlert />, note: <SquareDashed /> };

interface Props {
  readonly editor: LevelEditor;
  readonly pack: Pack;
  readonly entry: PackEntry;
}

/** The frame that every game's editor shares: names, undo, the test, the palette and the problems. */
export function Editor({ editor, pack, entry }: Props): ReactNode {
  const { history, edits, uis } = useWorkshop();
  const { game: kind, Inspector } = editor;
  const { level } = entry;
  // Each level has its own, so that showing one level's solution never gives away another's.
  const uiKey = `${history.place.packId} ${history.place.index}`;
  const ui = useStore(uis, (all) => all[uiKey] ?? editor.initialUi);
  const draft = useMemo(() => ({ level, ui }), [level, ui]);
  const review = useReview(editor, level);
  const proof = useProof(kind, entry);
  const groups = editor.palette(draft);

  function change(next: Draft, field?: string): void {
    uis.setState({ [uiKey]: next.ui });
    edits.setLevel(next.level, field);
  }

  useEffect(() => {
    function press(event: KeyboardEvent): void {
      if (event.defaultPrevented || takesTyping(event.target) || document.querySelector('dialog'))
        return;
      const keys = acceleratorsOf(event);
      const item = groups
        .flatMap(({ items }) => items)
        .find(({ key }) => key && keys.includes(key));
      if (!item && keys[0] !== 'Esc') return;
      event.preventDefault();
      if (!item) history.go({ editing: false });
      else if (!item.disabled) change(item.apply(draft));
    }
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  });

  return (
    <div className="level-editor">
      <header className="row">
        <button
          className="plain back"
          title={t('Back to the pack (Esc)')}
          onClick={() => history.go({ editing: false })}
        >
          <ChevronLeft />
          <span className="clipped">{pack.name}</span>
        </button>
        <LiveText
          className="title-text"
          label={t('Level name')}
          value={shownLevelName(level.name)}
          onChange={(name) => edits.setLevel({ ...level, name }, 'name')}
        />
        <LiveText
          className="author-text"
          label={t('Author')}
          placeholder={t('Add an author')}
          value={level.author}
          onChange={(author) => edits.setLevel({ ...level, author }, 'author')}
        />
        <HistoryButtons />
        <CommandButton
          command="test-level"
          className="primary"
          icon={Play}
          disabled={!isPlayable(pack, entry)}
          showKey
        >
          {t('Test')}
        </CommandButton>
      </header>
      <EditorField editor={editor} draft={draft} findings={review?.findings} onChange={change} />
      <aside className="surface" aria-label={t('Palette')}>
        <Palette groups={groups} onPick={(item) => change(item.apply(draft))} />
        {Inspector && <Inspector draft={draft} onChange={change} />}
      </aside>
      <div className="verdicts row" role="status">
        <Findings review={review} />
        <p className="last quiet">
          {proof ? (
            <ProofLine kind={kind} proof={proof} />
          ) : (
            proof === null &&
            review?.findings.length === 0 &&
            t('Clear the level in a test to prove it.')
          )}
        </p>
      </div>
    </div>
  );
}

function Findings({ review }: { readonly review: ReviewSoFar | null }): ReactNode {
  if (!review) return <p className="quiet">{t('Checking the level…')}</p>;
  const { findings, summary, isDone } = review;
  return (
    <ul className="findings">
      {(summary || findings.length === 0) && (
        <li className="row">
          {isDone && findings.length === 0 && <CircleCheck className="proven" />}
          {summary || t('This level has no problems.')}
        </li>
      )}
      {findings.map(({ severity, message }) => (
        <li key={message} className={`row ${severity}`}>
          {ICONS[severity]}
          {message}
        </li>
      ))}
    </ul>
  );
}
