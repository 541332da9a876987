import { expect, test, vi } from 'vitest';
import { stepCursor } from '../../../renderer/workshop/editor/gestures';
import { EDITORS } from '../../../renderer/workshop/editors';
import { Dice } from '../../../shared/engine/dice';
import { contains } from '../../../shared/engine/geometry';
import { clamp } from '../../../shared/engine/maths';
import { customModeOf } from '../../../shared/levels/custom-modes';
import { entryOf } from '../../../shared/levels/pack';
import { parsePack } from '../../../shared/levels/parse-pack';
import { writePack } from '../../../shared/levels/write-pack';
import { Author } from '../games/author';
import { CANVAS_GLOBALS, recordingBrush } from '../games/recording-canvas';

// An inspector is called as a plain function, where React's own hooks would throw.
vi.mock('react', async (original) => ({
  ...(await original()),
  useRef: (current) => ({ current }),
}));

for (const [name, standIn] of Object.entries(CANVAS_GLOBALS)) vi.stubGlobal(name, standIn);

const SITTINGS = 6;
const EDITS = 150;
const KEYS = ['Delete', 'Esc', 'Alt+Left', 'Alt+Right', 'Alt+Up', 'Alt+Down', 'CmdOrCtrl+A'];

// A point is often on an edge, or where the last gesture ended, which is where parts and handles are.
function editAtRandom(author, dice, field, marks) {
  const along = (length) => clamp(dice.between(-0.15, 1.15), 0, 1) * length;
  const anywhere = () => [along(field.width), along(field.height)];
  const roll = dice.next();
  if (roll < 0.55) {
    const from = dice.chance(0.4) ? dice.pick(marks.slice(-4)) : anywhere();
    const points = [from, ...Array.from({ length: dice.whole(0, 2) }, anywhere)];
    marks.push(from, points.at(-1));
    author.drag(points, { erases: dice.chance(0.08), shift: dice.chance(0.3) });
  } else if (roll < 0.8) {
    author.pick(dice.pick(author.buttons.filter(({ disabled }) => !disabled)).label);
  } else if (roll < 0.87) author.press(dice.pick(KEYS));
  else if (author.fields.length > 0) {
    const { label, range, options } = dice.pick(author.fields);
    author.set(label, dice.pick(range ?? options?.map(([value]) => value) ?? ['', 'A <b> & "c"']));
  }
}

test.each(EDITORS)(
  'any edits in $game make levels that a pack reads back, with no error but being empty',
  (editor) => {
    const { game } = editor;
    const { field, levels } = customModeOf(game);
    let levelsMade = 0;
    for (let seed = 0; seed < SITTINGS; seed++) {
      const dice = new Dice(seed);
      const author = new Author(editor, seed % 2 ? dice.pick(levels.builtIn) : {});
      const marks = [[0, 0]];
      const made = new Set();
      for (let edit = 0; edit < EDITS; edit++) {
        editAtRandom(author, dice, field, marks);
        made.add(author.level);
      }
      levelsMade += made.size;

      const entries = [...made].map((level) => entryOf(level));
      const { pack, refusals } = parsePack(
        writePack({ kind: game, name: 'Made', entries }),
        'made',
      );
      expect(refusals).toEqual([]);
      expect(pack.entries.map(({ level }) => level)).toEqual([...made]);
      const errors = [...made].flatMap((level) => levels.errors(level));
      expect(errors.filter(({ message }) => !message.startsWith('There are no '))).toEqual([]);

      const brush = recordingBrush();
      editor.draw(brush, author.level);
      editor.overlay(brush, author.draft, { x: field.width / 2, y: field.height / 2 });
      expect(brush.calls.filter((call) => /NaN|Infinity/.test(call))).toEqual([]);
    }
    expect(levelsMade).toBeGreaterThan((SITTINGS * EDITS) / 8);
  },
);

test.each(EDITORS)('the keyboard’s cursor stays on the field of $game', ({ game, grid }) => {
  const { field, levels } = customModeOf(game);
  for (const step of [-1000, 1000]) {
    const cursor = stepCursor(grid(levels.sample), { x: 0, y: 0 }, { x: step, y: step });
    expect(contains({ x: 0, y: 0, ...field }, cursor)).toBe(true);
  }
});
