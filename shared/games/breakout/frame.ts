import { Dice } from '../../engine/dice';
import { NO_EVENTS, type GameEvent, type Mark, type Step } from '../../engine/game';
import type { Point } from '../../engine/geometry';
import type { ModeConfig } from './mode-config';
import type { BreakoutState } from './state';

/** What can happen in a frame. The comments say what an event's `value` holds. */
export type BreakoutEventType =
  | 'serve'
  | 'wall'
  | 'paddle'
  | 'net'
  | 'clank'
  | 'crack' // the brick's tint
  | 'break' // the brick's tint
  | 'points' // how many
  | 'combo' // the new multiplier
  | 'blast'
  | 'recast'
  | 'grow'
  | 'heal'
  | 'scatter'
  | 'unlock'
  | 'shot'
  | 'lightning'
  | 'power' // which
  | 'drain'
  | 'life-lost'
  | 'move-on'
  | 'clear'; // the bonus

type Draft = { -readonly [Field in keyof BreakoutState]: BreakoutState[Field] };

/** A frame in the making. The rules write to its own copy of the state, never to the one before. */
export class Frame {
  readonly state: Draft;
  readonly dice: Dice;
  private events = NO_EVENTS;

  constructor(
    readonly config: ModeConfig,
    before: BreakoutState,
  ) {
    this.state = copyOf(before);
    this.dice = new Dice(before.luck);
  }

  /** Notes that something happened at a place. */
  emit(type: BreakoutEventType, { x, y }: Point, value = 0, mark?: Mark): void {
    const event: GameEvent = mark ? { type, x, y, value, mark } : { type, x, y, value };
    this.events = [...this.events, event];
  }

  /** The finished frame. */
  finish(): Step<BreakoutState> {
    this.state.luck = this.dice.state;
    return { state: this.state, events: this.events };
  }
}

// Spelt out, because a spread of this many fields doubles the time that a frame takes.
function copyOf(state: BreakoutState): Draft {
  return {
    luck: state.luck,
    score: state.score,
    lives: state.lives,
    won: state.won,
    levels: state.levels,
    level: state.level,
    clock: state.clock,
    rally: state.rally,
    combo: state.combo,
    drought: state.drought,
    lull: state.lull,
    passedBy: state.passedBy,
    paddle: state.paddle,
    balls: state.balls,
    bricks: state.bricks,
    capsules: state.capsules,
    powers: state.powers,
    bolts: state.bolts,
    fuses: state.fuses,
    sprouts: state.sprouts,
  };
}
