import { describe, expect, test } from 'vitest';
import {
  beginGesture,
  extendGesture,
  stepCursor,
} from '../../../renderer/workshop/editor/gestures';
import { EDITORS } from '../../../renderer/workshop/editors';
import { contains } from '../../../shared/engine/geometry';
import { customModeOf } from '../../../shared/levels/custom-modes';
import { levelKey } from '../../../shared/levels/level-key';
import { entryOf } from '../../../shared/levels/pack';
import { parsePack } from '../../../shared/levels/parse-pack';
import { writePack } from '../../../shared/levels/write-pack';

const EDITS = 200;
const KEYS = ['Delete', 'Esc', 'Alt+Left', 'Alt+Down', 'CmdOrCtrl+A'];

function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

describe.each(EDITORS.map((editor) => [editor.game, editor]))(
  'the editor of %s',
  (game, editor) => {
    const { field, levels } = customModeOf(game);

    test('whatever the hand does, the level is saved and read back as it is', () => {
      const random = seeded(14);
      const any = (items) => items[Math.floor(random() * items.length)];
      const along = (length) => Math.max(0, Math.min(1, random() * 1.2 - 0.1)) * length;
      const point = () => ({ x: along(field.width), y: along(field.height) });
      const moves = [
        (draft) =>
          any(any(editor.palette(draft)).items.filter(({ disabled }) => !disabled))?.apply(draft),
        (draft) => editor.press?.(draft, any(KEYS), point()),
        (draft) =>
          editor.drag(draft, { ...beginGesture(point(), random() < 0.2, false), done: true }),
        (draft) =>
          editor.drag(draft, {
            ...extendGesture(beginGesture(point(), false, false), point(), random() < 0.3),
            done: true,
          }),
      ];
      const made = new Set();
      let draft = { level: levels.sample, ui: editor.initialUi };
      for (let edit = 0; edit < EDITS; edit++) {
        draft = any(moves)(draft) ?? draft;
        made.add(draft.level);
      }
      expect(made.size).toBeGreaterThan(EDITS / 10);
      const entries = [...made].map((level) => entryOf(level));
      const { pack, refusals } = parsePack(writePack({ game, name: 'Made', entries }), 'made');
      const keysOf = (some) => some.map(({ level }) => levelKey(game, level));
      expect(refusals).toEqual([]);
      expect(keysOf(pack.entries)).toEqual(keysOf(entries));
    });

    test('the keyboard’s cursor stays on the field', () => {
      for (const step of [-1000, 1000]) {
        const cursor = stepCursor(editor.grid(levels.sample), { x: 0, y: 0 }, { x: step, y: step });
        expect(contains({ x: 0, y: 0, ...field }, cursor)).toBe(true);
      }
    });
  },
);
