import { Dice } from '../../engine/dice';
import {
  FRAMES_PER_SECOND,
  NO_EVENTS,
  type Game,
  type GameEvent,
  type JsonObject,
  type Step,
} from '../../engine/game';
import type { Controls } from '../../engine/input';
import { msg } from '../../text/translate';
import { dealPiece } from './deal';
import { difficultyAfter } from './difficulty';
import { DRAWINGS } from './drawings';
import { FIELD } from './grid';
import type { FitLevel } from './level';
import { FULL_MATCH } from './magnet';
import { HELD_ACTIONS } from './nudge';
import { describeShape, fingerprintShape } from './record';
import { FitSheet } from './sheet';
import { MISS_LIMIT, Tally } from './tally';
import { Task } from './task';

/** A round of Fit. */
export interface FitState {
  readonly dice: number;
  readonly sheet: FitSheet;
  readonly tally: Tally;
  /** Null while a finished sheet is on show, and once the round is over. */
  readonly task: Task | null;
  /** Until the outline is missed or, with no task, until the next sheet. */
  readonly framesLeft: number;
}

/** How long a finished sheet stays on show. */
export const SHOW_FRAMES = 110;

/** The last seconds of an outline, which tick. */
export const HURRY_FRAMES = 2 * FRAMES_PER_SECOND;

const TICK_FRAMES = FRAMES_PER_SECOND / 2;
const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 };

/** All that differs between the modes of Fit. */
interface FitConfig {
  readonly mode: string;
  readonly rules: number;
  /** Played by a round that is given none. */
  readonly levels: readonly FitLevel[];
  /** Whether the sheets come shuffled and for ever, or once each and in order. */
  readonly endless: boolean;
  /** How hard the next outline is: as hard as the one after so many others in an endless round. */
  difficulty(sheet: FitSheet, tally: Tally): number;
}

/** Move, turn and resize each piece until it covers its outline, and lock it before time is up. */
export function fitMode(config: FitConfig): Game<FitState, string, FitLevel> {
  return {
    id: { game: 'shapes', mode: config.mode, rules: config.rules },
    title: msg('Shapes'),
    pace: 'clock',
    scored: true,
    field: FIELD,
    // There is only ever one piece, so `next` leaves it selected.
    actions: { ...HELD_ACTIONS, next: 'once', lock: 'once' },
    options: {},
    setup(seed, _options, levels = config.levels) {
      const dice = new Dice(seed);
      const sheet = FitSheet.begin(config.endless ? dice.shuffle(levels) : levels);
      return dealNextTask(config, dice.state, sheet, Tally.ZERO).state;
    },
    step: (state, controls) => step(config, state, controls),
    // Only the end of the round leaves no time on the clock.
    status: ({ tally, framesLeft }) => ({ score: tally.score, over: framesLeft === 0 }),
    describe,
    fingerprint: ({ dice, sheet, tally, task, framesLeft }) => [
      dice,
      tally.score,
      tally.misses,
      framesLeft,
      ...sheet.grid.fingerprint(),
      ...(task ? fingerprintShape(task.piece) : []),
    ],
  };
}

/** Twelve drawings, ever faster, until the third miss. */
export const FIT = fitMode({
  mode: 'fit',
  rules: 1,
  levels: DRAWINGS,
  endless: true,
  difficulty: (_sheet, { locks, misses }) => locks + misses,
});

function step(config: FitConfig, state: FitState, controls: Controls): Step<FitState> {
  const { dice, sheet, tally, task: before } = state;
  const framesLeft = state.framesLeft - 1;
  if (!before) {
    const goesOn = framesLeft === 0 && (config.endless || sheet.number < sheet.levels.length);
    if (goesOn)
      return dealNextTask(config, dice, sheet.next(), tally, { type: 'sheet', ...MIDDLE });
    return { state: { dice, sheet, tally, task: null, framesLeft }, events: NO_EVENTS };
  }

  const task = before.work(controls);
  // An untouched piece cannot be locked, so that a double tap does not throw the next one away.
  if (controls.once === 'lock' && task.isTouched) return judge(config, state, task);
  if (before.isClicked(controls) && task.passes()) return judge(config, state, task);
  if (framesLeft === 0) return miss(config, state, task, 'late');
  const { x, y } = task.piece;
  const events =
    controls.once === 'lock'
      ? [{ type: 'untouched', x, y }]
      : eventsOfWork(before, task, framesLeft);
  return { state: { dice, sheet, tally, task, framesLeft }, events };
}

function eventsOfWork(before: Task, task: Task, framesLeft: number): readonly GameEvent[] {
  const { piece, matches } = task;
  if ((matches & ~before.matches) !== 0) {
    return [{ type: matches === FULL_MATCH ? 'true' : 'snap', x: piece.x, y: piece.y }];
  }
  const ticks = framesLeft <= HURRY_FRAMES && framesLeft % TICK_FRAMES === 0;
  return ticks ? [{ type: 'tick', x: piece.x, y: piece.y }] : NO_EVENTS;
}

function judge(config: FitConfig, state: FitState, task: Task): Step<FitState> {
  const { piece, spec } = task;
  const accuracy = task.accuracy();
  if (accuracy < spec.difficulty.needed) return miss(config, state, task, 'loose');
  const tally = state.tally.lock(accuracy, state.framesLeft / spec.difficulty.frames);
  const type = accuracy === 100 ? 'perfect' : 'lock';
  const value = tally.score - state.tally.score;
  const event: GameEvent = { type, x: piece.x, y: piece.y, value, mark: 'gain' };
  return dealNextTask(config, state.dice, state.sheet.lock(piece), tally, event);
}

function miss(
  config: FitConfig,
  { dice, sheet, tally }: FitState,
  task: Task,
  type: 'late' | 'loose',
): Step<FitState> {
  const { x, y } = task.spec.outline;
  const event: GameEvent = { type, x, y, value: task.accuracy(), mark: 'setback' };
  return dealNextTask(config, dice, sheet.miss(), tally.miss(), event);
}

// After each outline comes the end of the round, the end of the sheet or the next outline.
function dealNextTask(
  config: FitConfig,
  dice: number,
  sheet: FitSheet,
  tally: Tally,
  ...events: GameEvent[]
): Step<FitState> {
  if (tally.misses >= MISS_LIMIT) {
    return { state: { dice, sheet, tally, task: null, framesLeft: 0 }, events };
  }
  if (!sheet.part) {
    const paid = tally.finishSheet(sheet.grid.filled().length);
    const value = paid.score - tally.score;
    return {
      state: { dice, sheet, tally: paid, task: null, framesLeft: SHOW_FRAMES },
      events: [...events, { type: 'finish', ...MIDDLE, value, mark: 'stage' }],
    };
  }
  const [, outline] = sheet.part;
  const dealt = config.difficulty(sheet, tally);
  const rolled = new Dice(dice);
  const difficulty = difficultyAfter(dealt);
  const task = Task.begin({ outline, given: dealPiece(outline, dealt, rolled), difficulty });
  return {
    state: { dice: rolled.state, sheet, tally, task, framesLeft: difficulty.frames },
    events,
  };
}

function describe({ sheet, tally, task, framesLeft }: FitState): JsonObject {
  return {
    field: { ...FIELD },
    grid: sheet.grid.rows,
    shapes: task ? [describeShape(task.piece)] : [],
    selected: task ? 0 : null,
    outline: task && describeShape(task.spec.outline),
    accuracy: task && task.accuracy(),
    needed: task && task.spec.difficulty.needed,
    framesLeft,
    sheet: sheet.number,
    drawing: sheet.drawing.title,
    locks: tally.locks,
    misses: tally.misses,
    streak: tally.streak,
  };
}
