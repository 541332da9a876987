import {
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import type { Point } from '../../../shared/engine/geometry';
import type { Finding } from '../../../shared/levels/check-level';
import { customModeOf } from '../../../shared/levels/custom-modes';
import { msg, t } from '../../../shared/text/translate';
import type { Brush } from '../../drawing/brush';
import type { Draft, Gesture, LevelEditor } from '../../games/level-editor';
import { shortcutOf } from '../../input/accelerator';
import { isMac } from '../../input/key-names';
import { fitting } from '../../ui/fitting';
import { Picture } from '../picture';
import { ARROWS, beginGesture, extendGesture, pointOnField, stepCursor } from './gestures';
import { markCursor, markFindings } from './marks';

const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;
const CELLS_IN_A_STRIDE = 5;
const KEYS = msg('The arrows move, Space clicks, and Delete erases. Enter starts and ends a drag.');

interface Props {
  readonly editor: LevelEditor;
  readonly draft: Draft;
  readonly findings: readonly Finding[] | undefined;
  readonly onChange: (draft: Draft) => void;
}

/** The level being edited. It turns the pointer and the keys into the same gestures. */
export function EditorField({ editor, draft, findings = [], onChange }: Props): ReactNode {
  const { field } = customModeOf(editor.game);
  const element = useRef<HTMLDivElement>(null);
  const [aim, setAim] = useState<{ readonly at: Point; readonly byKeys: boolean } | null>(null);
  const [gesture, setGesture] = useState<Gesture | null>(null);
  const shown = useMemo(
    () => (gesture ? editor.drag(draft, gesture) : draft),
    [editor, draft, gesture],
  );
  const grid = editor.grid(shown.level);
  const middle = {
    x: grid.origin.x + grid.area.width / 2,
    y: grid.origin.y + grid.area.height / 2,
  };
  const cursor = stepCursor(grid, aim?.at ?? middle, { x: 0, y: 0 });

  // After the page's own effect, which would take the focus for itself.
  useEffect(() => queueMicrotask(() => element.current?.focus()), []);

  function move(at: Point, byKeys: boolean, shift: boolean): void {
    setAim({ at, byKeys });
    setGesture((current) => current && extendGesture(current, at, shift));
  }

  function finish(ended: Gesture | null): void {
    setGesture(null);
    if (ended) onChange(editor.drag(draft, { ...ended, done: true }));
  }

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    return pointOnField(field, currentTarget.getBoundingClientRect(), clientX, clientY);
  }

  function pressKey(event: KeyboardEvent): boolean {
    const { key, shiftKey, repeat } = event;
    const own = gesture ? null : editor.press?.(draft, shortcutOf(event), cursor);
    const arrow = ARROWS[key];
    const stride = event.ctrlKey || event.metaKey ? CELLS_IN_A_STRIDE : 1;
    if (own) onChange(own);
    else if (key === 'Escape' && gesture) setGesture(null);
    else if (arrow && !event.altKey) {
      move(stepCursor(grid, cursor, { x: arrow.x * stride, y: arrow.y * stride }), true, shiftKey);
    } else if (key === 'Delete' || key === 'Backspace') {
      setAim({ at: cursor, byKeys: true });
      finish(gesture ? null : beginGesture(cursor, true, shiftKey));
    } else if (key !== ' ' && key !== 'Enter') return false;
    else if (!repeat) {
      setAim({ at: cursor, byKeys: true });
      if (gesture) finish(gesture);
      else setGesture(beginGesture(cursor, false, shiftKey));
    }
    return true;
  }

  const drawLevel = useCallback(
    (brush: Brush) => editor.draw(brush, shown.level),
    [editor, shown.level],
  );
  const pointer = aim && (aim.byKeys ? cursor : aim.at);
  function drawOverlay(brush: Brush): void {
    brush.save();
    editor.overlay(brush, shown, pointer);
    brush.restore();
    if (!gesture) markFindings(brush, findings);
    if (aim?.byKeys) markCursor(brush, cursor, grid.cell);
  }

  return (
    <div className="editor-field">
      <div className="frame">
        <div
          ref={element}
          className="layers"
          role="application"
          aria-label={t('Level')}
          aria-description={t(KEYS)}
          data-home
          tabIndex={0}
          style={{
            ...fitting(field),
            cursor: (pointer && editor.cursor?.(shown, pointer)) ?? 'crosshair',
          }}
          onPointerDown={(event) => {
            const erases = event.button === RIGHT_BUTTON || (event.ctrlKey && isMac());
            if (event.button !== LEFT_BUTTON && !erases) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            setAim({ at: pointOf(event), byKeys: false });
            setGesture(beginGesture(pointOf(event), erases, event.shiftKey));
          }}
          // A move comes just before its frame, and React would render it just after.
          onPointerMove={(event) => flushSync(() => move(pointOf(event), false, event.shiftKey))}
          onPointerUp={(event) =>
            finish(gesture && extendGesture(gesture, pointOf(event), event.shiftKey))
          }
          onPointerCancel={() => setGesture(null)}
          onPointerLeave={() => aim?.byKeys || setAim(null)}
          onContextMenu={(event) => event.preventDefault()}
          onKeyDown={(event) => pressKey(event) && event.preventDefault()}
          onKeyUp={({ key }) => key === ' ' && finish(gesture)}
          onBlur={() => finish(gesture)}
        >
          <Picture field={field} draw={drawLevel} />
          <Picture field={field} draw={drawOverlay} />
        </div>
      </div>
      <p className="row quiet">
        <span className="for-keys">{aim?.byKeys ? t(KEYS) : editor.instructions(shown)}</span>
        <span className="last" aria-live={aim?.byKeys ? 'polite' : 'off'}>
          {pointer && editor.describe(shown, pointer)}
        </span>
      </p>
    </div>
  );
}
