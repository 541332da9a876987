import { Dice } from '../../engine/dice';
import { itemAt } from '../../engine/item-at';
import { clamp, lerp } from '../../engine/maths';
import type { Facing } from './fish';

/** What a hooked fish can do. A fish that is out of the water is `beaten`. */
export type Move = 'rest' | 'run' | 'dive' | 'thrash' | 'sulk' | 'beaten';

/** How one species fights. */
export interface FightStyle {
  /** Its moves in order, each with its usual length in frames. It then starts again. */
  readonly routine: readonly (readonly [move: Move, frames: number])[];
  /** How fast it strains the line, and how fast it can be reeled, as multiples of the usual. */
  readonly power: number;
  readonly reelSpeed: number;
}

// A fish shows each move before it makes it: the first for longer, as the player has only just struck.
const WARNING_FRAMES = 28;
const FIRST_WARNING_FRAMES = 46;

/** The tension of a line that is in no danger. At 1 it snaps, and at 0 the hook falls out. */
export const SAFE_TENSION = 0.5;

/** What a frame does: the tension that it tends to, how fast, and the line that it brings in. */
type Pull = readonly [tension: number, perFrame: number, gain: number];

interface MoveRules {
  readonly reeled: Pull;
  readonly eased: Pull;
  /** Where the fish heads: radians from hanging straight, and units to the side of the line. */
  readonly tilt: number;
  readonly drift: number;
}

const MOVES: Readonly<Record<Move | 'warning', MoveRules>> = {
  rest: { reeled: [SAFE_TENSION, 0.012, 2.2], eased: [0, 0.005, 0], tilt: 0, drift: 0 },
  warning: { reeled: [SAFE_TENSION, 0.012, 0.4], eased: [0, 0.003, 0], tilt: 0.6, drift: 0 },
  run: { reeled: [1, 0.03, 0], eased: [SAFE_TENSION, 0.004, -0.4], tilt: 1.7, drift: 110 },
  dive: { reeled: [1, 0.04, 0], eased: [SAFE_TENSION, 0.004, -0.9], tilt: 2.6, drift: 40 },
  thrash: { reeled: [SAFE_TENSION, 0.012, 0.5], eased: [0, 0.025, 0], tilt: 0, drift: 0 },
  sulk: { reeled: [1, 0.011, 1.1], eased: [0, 0.014, 0], tilt: 1.1, drift: 0 },
  beaten: { reeled: [SAFE_TENSION, 0.1, 6], eased: [SAFE_TENSION, 0.1, 0], tilt: 0, drift: 0 },
};

// No two fights keep the same time, so a routine has to be watched and cannot be counted out.
const TIMING_SPREAD = 0.2;
const TURN_SHARE_PER_FRAME = 0.14;
const DRIFT_SHARE_PER_FRAME = 0.06;

/** One move of a fight, with its warning. */
interface Phase {
  readonly index: number;
  readonly move: Move;
  readonly warningFrames: number;
  readonly frames: number;
  readonly dice: number;
}

const BEATEN: Phase = { index: 0, move: 'beaten', warningFrames: 0, frames: Infinity, dice: 0 };

/** The struggle between a hooked fish and the line. */
export class Fight {
  /** A fish that has just been hooked, and will run to one side. */
  static begin(style: FightStyle, side: Facing, seed: number): Fight {
    return new Fight(style, side, phaseOf(style, 0, seed), 0, SAFE_TENSION, 0, 0);
  }

  private constructor(
    readonly style: FightStyle,
    readonly side: Facing,
    private readonly phase: Phase,
    /** Frames since the move's warning began. */
    readonly age: number,
    readonly tension: number,
    /** How far the fish has swung about its mouth, in radians, and carried the hook aside. */
    readonly tilt: number,
    readonly drift: number,
  ) {}

  /** What the fish is doing, or is about to do. */
  get move(): Move {
    return this.phase.move;
  }

  /** Whether the move is only being shown. */
  get isWarning(): boolean {
    return this.age < this.phase.warningFrames;
  }

  /** How much of the warning has passed, from 0 to 1. */
  get warningShare(): number {
    return this.isWarning ? this.age / this.phase.warningFrames : 1;
  }

  /** How the fish has got away, if it has. */
  get escape(): 'snap' | 'thrown' | null {
    return this.tension >= 1 ? 'snap' : this.tension <= 0 ? 'thrown' : null;
  }

  /** How much line the next frame brings in; negative if the fish takes some. */
  gain(reeling: boolean): number {
    const { reeled, eased } = this.moveRules;
    if (!reeling) return eased[2];
    return this.move === 'beaten' ? reeled[2] : reeled[2] * this.style.reelSpeed;
  }

  /** One frame on. */
  next(reeling: boolean, inWater: boolean): Fight {
    const { style, side, moveRules } = this;
    const [target, perFrame] = reeling ? moveRules.reeled : moveRules.eased;
    const change = target === 1 ? perFrame * style.power : perFrame;
    const phase = inWater ? this.nextPhase() : BEATEN;
    return new Fight(
      style,
      side,
      phase,
      phase === this.phase ? this.age + 1 : 0,
      clamp(target, this.tension - change, this.tension + change),
      lerp(this.tilt, side * moveRules.tilt, TURN_SHARE_PER_FRAME),
      lerp(this.drift, side * moveRules.drift, DRIFT_SHARE_PER_FRAME),
    );
  }

  private get moveRules(): MoveRules {
    return MOVES[this.isWarning ? 'warning' : this.move];
  }

  private nextPhase(): Phase {
    const { index, warningFrames, frames, dice } = this.phase;
    return this.age + 1 < warningFrames + frames
      ? this.phase
      : phaseOf(this.style, index + 1, dice);
  }
}

function phaseOf({ routine }: FightStyle, index: number, seed: number): Phase {
  const [move, usualFrames] = itemAt(routine, index % routine.length);
  const dice = new Dice(seed);
  const frames = Math.round(usualFrames * dice.between(1 - TIMING_SPREAD, 1 + TIMING_SPREAD));
  const warningFrames = move === 'rest' ? 0 : index === 0 ? FIRST_WARNING_FRAMES : WARNING_FRAMES;
  return { index, move, warningFrames, frames, dice: dice.state };
}
