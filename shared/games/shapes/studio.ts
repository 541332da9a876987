import { NO_EVENTS, type Game, type Status, type Step } from '../../engine/game';
import type { Point } from '../../engine/geometry';
import type { Controls } from '../../engine/input';
import { Circle } from '../../shapes/circle';
import { Pie } from '../../shapes/pie';
import { Rectangle } from '../../shapes/rectangle';
import type { Shape, ShapeKind } from '../../shapes/shape';
import { Square } from '../../shapes/square';
import { Triangle } from '../../shapes/triangle';
import { msg } from '../../text/translate';
import { cellAt, centreOf, FIELD, Grid, SQUARE_UNITS } from './grid';
import { Grip } from './grip';
import { BODY } from './handles';
import { HELD_ACTIONS, nudge } from './nudge';
import { describeShape, fingerprintShape, KINDS } from './record';
import { ShapeList } from './shape-list';

/** The sandbox: a grid and some shapes. */
export interface StudioState {
  readonly grid: Grid;
  readonly shapes: ShapeList;
  /** The drag of the selected shape that is under way. */
  readonly grip: Grip | null;
}

const MIDDLE: Point = { x: FIELD.width / 2, y: FIELD.height / 2 };
const CASCADE_STEPS = 6;
const UNSCORED: Status = { score: 0, over: false };

/** Each kind of shape as it is first put down. */
export const NEW_SHAPE: Readonly<Record<ShapeKind, (at: Point) => Shape>> = {
  square: (at) => new Square(at, 120),
  rectangle: (at) => new Rectangle(at, 180, 120),
  circle: (at) => new Circle(at, 60),
  triangle: (at) => new Triangle(at, 120, 120),
  pie: (at) => new Pie(at, 60),
};

/** Add, select, move, resize, turn and delete shapes, and fill squares. */
export const STUDIO: Game<StudioState> = {
  id: { game: 'shapes', mode: 'studio', rules: 1 },
  title: msg('Shapes'),
  pace: 'input',
  scored: false,
  creative: true,
  field: FIELD,
  actions: {
    ...HELD_ACTIONS,
    next: 'once',
    square: 'once',
    rectangle: 'once',
    circle: 'once',
    triangle: 'once',
    pie: 'once',
    delete: 'once',
    fill: 'once',
  },
  options: {},
  setup: () => ({ grid: Grid.EMPTY, shapes: ShapeList.EMPTY, grip: null }),
  step(before, controls) {
    const { state, events } = applyAction(before, controls);
    return { state: followKeys(followPointer(state, controls), controls), events };
  },
  status: () => UNSCORED,
  describe: ({ grid, shapes }) => ({
    field: { ...FIELD },
    grid: grid.rows,
    shapes: shapes.all.map(describeShape),
    selected: shapes.selected,
  }),
  fingerprint: ({ grid, shapes }) => [
    shapes.selected ?? -1,
    ...grid.fingerprint(),
    ...shapes.all.flatMap(fingerprintShape),
  ],
};

function applyAction(state: StudioState, { once, pointer }: Controls): Step<StudioState> {
  const kind = KINDS.find((name) => name === once);
  if (kind) return add(state, kind, pointer);
  if (once === 'next') return reselect(state, state.shapes.selectNext(), 'select');
  if (once === 'delete') return reselect(state, state.shapes.removeSelected(), 'delete');
  if (once === 'fill' && pointer) return fill(state, pointer);
  return { state, events: NO_EVENTS };
}

function add(state: StudioState, kind: ShapeKind, pointer: Point | null): Step<StudioState> {
  if (state.shapes.isFull) return { state, events: [{ type: 'full', ...MIDDLE }] };
  // With no pointer to say where, a cascade keeps each new shape from hiding the one before.
  const offset = (state.shapes.all.length % CASCADE_STEPS) * SQUARE_UNITS;
  const at = pointer && cellAt(pointer) ? pointer : { x: MIDDLE.x + offset, y: MIDDLE.y + offset };
  return reselect(state, state.shapes.add(NEW_SHAPE[kind](at)), 'add');
}

// A change of selection ends any drag, which would otherwise go on with the wrong shape.
function reselect(state: StudioState, shapes: ShapeList, type: string): Step<StudioState> {
  const subject = shapes.current ?? state.shapes.current;
  if (!subject) return { state, events: NO_EVENTS };
  const event = { type, x: subject.x, y: subject.y, value: KINDS.indexOf(subject.kind) };
  return { state: { ...state, shapes, grip: null }, events: [event] };
}

function fill(state: StudioState, pointer: Point): Step<StudioState> {
  const cell = cellAt(pointer);
  if (!cell) return { state, events: NO_EVENTS };
  const event = { type: state.grid.isFilled(cell) ? 'erase' : 'fill', ...centreOf(cell) };
  return { state: { ...state, grid: state.grid.toggle(cell) }, events: [event] };
}

function followPointer(state: StudioState, controls: Controls): StudioState {
  const { grip, shapes } = state;
  const { pointer, held, pressed, pointerMoved } = controls;
  if (!held.includes('press')) return grip ? { ...state, grip: null } : state;
  if (!pointer) return state;
  if (pressed.includes('press')) return takeHold(state, pointer);
  if (!grip || !pointerMoved) return state;
  return { ...state, shapes: shapes.replaceSelected(grip.dragTo(pointer)) };
}

function takeHold(state: StudioState, pointer: Point): StudioState {
  const handle = state.shapes.handleAt(pointer);
  const shapes = handle ? state.shapes : state.shapes.selectAt(pointer);
  const grip = shapes.current && new Grip(shapes.current, handle ?? BODY, pointer);
  return { ...state, shapes, grip };
}

function followKeys(state: StudioState, { held }: Controls): StudioState {
  const { grip, shapes } = state;
  if (grip || !shapes.current) return state;
  const nudged = nudge(shapes.current, held);
  return nudged === shapes.current ? state : { ...state, shapes: shapes.replaceSelected(nudged) };
}
