import { ChartPie, Circle, RectangleHorizontal, Square, Trash2, Triangle } from 'lucide-react';
import { BODY } from '../../../shared/games/shapes/handles';
import { STUDIO, type StudioState } from '../../../shared/games/shapes/studio';
import { msg, t } from '../../../shared/text/translate';
import type { GameView } from '../game-view';
import { drawSelected, paintDesk } from './desk';
import { SHAPE_KEYS } from './keys';
import { SHAPE_NAMES } from './names';
import { cursorFor } from './selection';
import { drawStudioNotes } from './studio-notes';
import { paintSurround } from './surround';
import { STUDIO_VOICE } from './voice';

/** The studio, on graph paper. */
export const STUDIO_VIEW: GameView<StudioState> = {
  game: STUDIO,
  // Translators: A mode for drawing freely.
  modeTitle: msg('Studio'),
  blurb: msg('Draw what you like with five shapes. There is no score.'),
  instructions: msg(
    'Add a shape, then drag the shape or its handles. Press {fill} to fill the square under the pointer.',
  ),
  touchInstructions: msg('Add a shape, then drag it or its handles.'),
  starts: 'at-once',
  keys: {
    square: { label: msg('Add a square'), codes: ['Digit1'] },
    rectangle: { label: msg('Add a rectangle'), codes: ['Digit2'] },
    circle: { label: msg('Add a circle'), codes: ['Digit3'] },
    triangle: { label: msg('Add a triangle'), codes: ['Digit4'] },
    pie: { label: msg('Add a pie'), codes: ['Digit5'] },
    ...SHAPE_KEYS,
    next: { label: msg('Select the next shape'), codes: ['KeyN', 'Space'] },
    delete: { label: msg('Delete the shape'), codes: ['Delete', 'Digit0'] },
    fill: { label: msg('Fill or empty a square'), codes: ['KeyF'], pad: 'Y' },
    'aim-left': { label: msg('Pointer left'), codes: ['KeyJ'], pad: 'left-stick-left' },
    'aim-right': { label: msg('Pointer right'), codes: ['KeyL'], pad: 'left-stick-right' },
    'aim-up': { label: msg('Pointer up'), codes: ['KeyI'], pad: 'left-stick-up' },
    'aim-down': { label: msg('Pointer down'), codes: ['KeyK'], pad: 'left-stick-down' },
  },
  buttons: [
    { action: 'square', label: msg('Square'), icon: Square },
    { action: 'rectangle', label: msg('Rectangle'), icon: RectangleHorizontal },
    { action: 'circle', label: msg('Circle'), icon: Circle },
    { action: 'triangle', label: msg('Triangle'), icon: Triangle },
    { action: 'pie', label: msg('Pie'), icon: ChartPie },
    { action: 'delete', label: msg('Delete'), icon: Trash2 },
  ],
  voice: STUDIO_VOICE,

  surround: paintSurround,
  backdrop: paintDesk,
  backdropKey: (state) => state,
  actors: drawSelected,
  overlay: drawStudioNotes,

  readouts: ({ shapes, grid }) => [
    // Translators: Heads a count of the shapes in a drawing.
    { label: t('Drawn'), value: shapes.all.length },
    // Translators: Heads a count of filled squares.
    { label: t('Filled'), value: grid.filled().length },
  ],
  message: ({ shapes: { all, current, selected } }) =>
    current && selected !== null
      ? t('Selected: {shape}, {number} of {total}', {
          shape: t(SHAPE_NAMES[current.kind]),
          number: selected + 1,
          total: all.length,
        })
      : t('Nothing is selected'),
  verdict: () => t('This drawing cannot hold any more changes'),
  cursor({ shapes, grip }, pointer) {
    if (grip) return cursorFor(grip.shape, grip.handle, true);
    const handle = shapes.handleAt(pointer);
    const { current } = handle ? shapes : shapes.selectAt(pointer);
    return current ? cursorFor(current, handle ?? BODY, false) : 'crosshair';
  },
};
