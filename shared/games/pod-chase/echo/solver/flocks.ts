import { itemAt } from '../../../../engine/item-at';
import { DIRECTIONS } from '../../pod';
import type { BoardSquare } from '../../square';
import { catchesIn } from '../catching';
import { movePods } from '../flight';
import { indexOf, type Crate, type EchoPod, type PodStage } from '../stage';
import type { PodWorld } from '../terrain';
import { NOWHERE, type Grid } from './grid';
import { TableFull } from './key-set';
import type { Layouts } from './layouts';

/** The flock that is left when every pod is caught. */
export const NO_PODS = 0;

// A flock weighs about as much as its pods and this many more.
const FLOCK_OVERHEAD_PODS = 16;
const MOST_PODS_KEPT = 320_000;
const MOST_CATCHES_KEPT = 100_000;
const TIME_STOPPED = 4;

/** The pods that are free at some time. */
interface Flock {
  readonly pods: readonly EchoPod[];
  /** For each cell, the place in `pods` of the first that is on it, from 1; or 0. */
  readonly onCell: Uint8Array;
  /** For each pod that will wait until a self comes to it, how far it is from each cell. */
  readonly errands: readonly Uint8Array[];
  /** What it has been found to fly on to, under each power and with time stopped. */
  readonly flown: number[];
}

/** One turn of the last loop, as far as pods are concerned. */
export interface Turn {
  /** Each self's cell, before and after. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly power: number;
  readonly layoutBefore: number;
  readonly layoutAfter: number;
}

/**
 * Numbers each flock that a stage's pods can come to be. It knows none of their rules: it asks the
 * game's own, and remembers the answers.
 */
export class Flocks {
  readonly first: number;
  /** How many pods the rules have been asked about, which is slow work. */
  asked = 0;
  private readonly flocks: Flock[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly catches = new Map<number, number>();
  private readonly hourglasses: Uint8Array;
  private readonly hasShyPods: boolean;
  private weight = 0;

  constructor(
    private readonly stage: PodStage,
    private readonly grid: Grid,
    private readonly layouts: Layouts,
  ) {
    this.hourglasses = new Uint8Array(grid.tiles.map(({ type }) => Number(type === 'hourglass')));
    this.hasShyPods = stage.pods.some(({ kind }) => kind === 'shy');
    this.numberOf([]);
    this.first = this.numberOf(stage.pods);
  }

  /** For each pod of a flock that a self must still walk to, how far it is from each cell. */
  errandsOf(flock: number): readonly Uint8Array[] {
    return this.at(flock).errands;
  }

  /** What a flock comes to if nobody touches it, in a turn that begins with selves on some cells. */
  flown(flock: number, turn: Turn): number {
    let stopped = 0;
    for (let self = 0; self < turn.from.length; self++)
      stopped |= this.hourglasses[turn.from[self] ?? 0] ?? 0;
    const { flown } = this.at(flock);
    return (flown[stopped ? TIME_STOPPED : turn.power] ??= this.fly(flock, turn));
  }

  /** What is left of a flock after a turn, given what it would have flown on to. */
  after(flock: number, flown: number, turn: Turn): number {
    const { pods, onCell } = this.at(flown);
    const { to } = turn;
    let touches = 0;
    for (let self = 0; self < to.length; self++) {
      touches = touches * (pods.length + 1) + (onCell[to[self] ?? 0] ?? 0);
    }
    if (this.stage.nets && this.mayNet(pods, to)) return this.play(flock, turn);
    if (touches === 0) return flown;
    return this.hasShyPods ? this.play(flock, turn) : this.touched(flock, flown, touches, turn);
  }

  private touched(flock: number, flown: number, touches: number, turn: Turn): number {
    const key = flown + touches * (MOST_PODS_KEPT / FLOCK_OVERHEAD_PODS + 1);
    const known = this.catches.get(key);
    if (known !== undefined) return known;
    if (this.catches.size === MOST_CATCHES_KEPT) this.catches.clear();
    const left = this.play(flock, turn);
    this.catches.set(key, left);
    return left;
  }

  // Not `itemAt`, which is slow here because it has seen every type of array.
  private at(number: number): Flock {
    const flock = this.flocks[number];
    if (!flock) throw new RangeError(`There is no flock ${number}.`);
    return flock;
  }

  private mayNet(pods: readonly EchoPod[], cells: Int32Array): boolean {
    const { squares } = this.grid;
    for (let self = 1; self < cells.length; self++) {
      const one = itemAt(squares, cells[self] ?? 0);
      for (let older = 0; older < self; older++) {
        const other = itemAt(squares, cells[older] ?? 0);
        if (one.x !== other.x && one.y !== other.y) continue;
        for (const pod of pods) if (isBetween(pod, one, other)) return true;
      }
    }
    return false;
  }

  private fly(flock: number, { from, layoutBefore }: Turn): number {
    const before = this.worldOf(this.at(flock).pods, from, layoutBefore);
    return this.numberOf(movePods(this.stage, before, before.squares));
  }

  private play(flock: number, { from, to, layoutBefore, layoutAfter }: Turn): number {
    const before = this.worldOf(this.at(flock).pods, from, layoutBefore);
    const now = this.worldOf([], to, layoutAfter);
    const pods = movePods(this.stage, before, now.squares);
    const caught = catchesIn(this.stage, before, { ...now, pods });
    return this.numberOf(pods.filter((pod) => !caught.includes(pod)));
  }

  private worldOf(pods: readonly EchoPod[], cells: Int32Array, layout: number): PodWorld {
    const { grid, layouts } = this;
    const squares: BoardSquare[] = [];
    for (const cell of cells) squares.push(itemAt(grid.squares, cell));
    // Pods take notice only of crates that hold a plate down.
    const crates =
      layouts.powerOf(layout) === 0
        ? []
        : grid.squares.flatMap((square, id): Crate[] =>
            layouts.hasCrate(layout, id) ? [{ ...square, id, kind: 'crate' }] : [],
          );
    return { pods, squares, broken: [], crates, paradox: null };
  }

  private numberOf(pods: readonly EchoPod[]): number {
    this.asked += pods.length + 1;
    let key = '';
    for (const pod of pods) {
      const way = pod.direction === null ? DIRECTIONS.length : DIRECTIONS.indexOf(pod.direction);
      key += String.fromCharCode(pod.id, indexOf(pod), way);
    }
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    this.weight += pods.length + FLOCK_OVERHEAD_PODS;
    if (this.weight > MOST_PODS_KEPT) throw new TableFull();
    this.numbers.set(key, this.flocks.length);
    return this.flocks.push(this.flockOf(pods)) - 1;
  }

  private flockOf(pods: readonly EchoPod[]): Flock {
    const { grid, stage } = this;
    const onCell = new Uint8Array(grid.squares.length);
    pods.forEach((pod, index) => {
      const cell = grid.cellOf(pod);
      if (cell !== NOWHERE) onCell[cell] ||= index + 1;
    });
    const waiting = stage.nets ? [] : pods.filter(({ direction }) => direction === null);
    return { pods, onCell, errands: waiting.map((pod) => grid.stepsTo(pod)), flown: [] };
  }
}

function isBetween({ x, y }: BoardSquare, one: BoardSquare, other: BoardSquare): boolean {
  return (x - one.x) * (x - other.x) <= 0 && (y - one.y) * (y - other.y) <= 0;
}
