import { ChartPie, Circle, RectangleHorizontal, Square, Trash2, Triangle } from 'lucide-react';
import { BODY } from '../../../shared/games/shapes/handles';
import { STUDIO, type StudioState } from '../../../shared/games/shapes/studio';
import type { GameView } from '../game-view';
import { deskKey, drawSelected, paintDesk } from './desk';
import { SHAPE_KEYS } from './keys';
import { cursorFor } from './selection';
import { drawStudioNotes } from './studio-notes';
import { paintSurround } from './surround';
import { STUDIO_VOICE } from './voice';

/** The studio, on graph paper. */
export const STUDIO_VIEW: GameView<StudioState> = {
  game: STUDIO,
  modeTitle: 'Studio',
  blurb: 'Draw what you like with five shapes. There is no score.',
  instructions:
    'Add a shape, then drag the shape or its handles. Press {fill} to fill the square under the pointer.',
  touchInstructions: 'Add a shape, then drag it or its handles.',
  starts: 'at-once',
  keys: {
    square: { label: 'Add a square', codes: ['Digit1'] },
    rectangle: { label: 'Add a rectangle', codes: ['Digit2'] },
    circle: { label: 'Add a circle', codes: ['Digit3'] },
    triangle: { label: 'Add a triangle', codes: ['Digit4'] },
    pie: { label: 'Add a pie', codes: ['Digit5'] },
    ...SHAPE_KEYS,
    next: { label: 'Select the next shape', codes: ['KeyN', 'Space'] },
    delete: { label: 'Delete the shape', codes: ['Delete', 'Digit0'] },
    fill: { label: 'Fill or empty a square', codes: ['KeyF'], pad: 'Y' },
    'aim-left': { label: 'Pointer left', codes: ['KeyJ'], pad: 'left-stick-left' },
    'aim-right': { label: 'Pointer right', codes: ['KeyL'], pad: 'left-stick-right' },
    'aim-up': { label: 'Pointer up', codes: ['KeyI'], pad: 'left-stick-up' },
    'aim-down': { label: 'Pointer down', codes: ['KeyK'], pad: 'left-stick-down' },
  },
  buttons: [
    { action: 'square', label: 'Square', icon: Square },
    { action: 'rectangle', label: 'Rectangle', icon: RectangleHorizontal },
    { action: 'circle', label: 'Circle', icon: Circle },
    { action: 'triangle', label: 'Triangle', icon: Triangle },
    { action: 'pie', label: 'Pie', icon: ChartPie },
    { action: 'delete', label: 'Delete', icon: Trash2 },
  ],
  voice: STUDIO_VOICE,

  surround: paintSurround,
  backdrop: paintDesk,
  backdropKey: deskKey,
  actors: drawSelected,
  overlay: drawStudioNotes,

  readouts: ({ shapes, grid }) => [
    { label: 'Shapes', value: shapes.all.length },
    { label: 'Filled', value: grid.filled().length },
  ],
  message: ({ shapes: { all, current, selected } }) =>
    current && selected !== null
      ? `Selected: ${current.kind}, ${selected + 1} of ${all.length}`
      : 'Nothing is selected',
  verdict: () => 'This drawing cannot hold any more changes',
  cursor({ shapes, grip }, pointer) {
    if (grip) return cursorFor(grip.shape, grip.handle, true);
    const handle = shapes.handleAt(pointer);
    const { current } = handle ? shapes : shapes.selectAt(pointer);
    return current ? cursorFor(current, handle ?? BODY, false) : 'crosshair';
  },
};
