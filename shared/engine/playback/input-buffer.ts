import { usesPointer, type Game } from '../game';
import { contains, type Point } from '../geometry';
import { POINTER_LIMIT, type Input } from '../input';
import { clamp } from '../maths';
import { aim, AIM_DIRECTIONS } from './aim';
import type { Motion, WaitingMotions } from './motion';
import { paceOf, type Pace } from './pace';

/**
 * What the player's hand does, on its way to becoming one `Input` a frame. Motions queue in order,
 * and a frame takes as many as it can hold without losing one: a tap shorter than a frame counts
 * for one frame, and a fresh press is never merged into an earlier hold.
 */
export class InputBuffer implements WaitingMotions {
  /** The action under each key or button that is down now. */
  private readonly actionBySource = new Map<string, string>();
  private queue: Motion[] = [];
  /** The actions that are down once the motions taken so far are applied. */
  private held = new Set<string>();
  /** Where the pointing device is, unless keys have steered since it last moved. */
  private pointing: Motion | null = null;
  private aimedFrames = 0;
  private readonly pace: Pace;

  constructor(private readonly game: Game) {
    this.pace = paceOf(game);
  }

  /** Whether a key or button went down that no frame has taken yet. */
  get hasPressed(): boolean {
    return this.queue.some(({ type }) => type === 'down' || type === 'fire');
  }

  /** Whether the pointer moved on the field, and no frame has taken that yet. */
  get hasPointed(): boolean {
    const field = { x: 0, y: 0, ...this.game.field };
    return this.queue.some((m) => m.type === 'point' && m.pointer && contains(field, m.pointer));
  }

  /** Whether there is enough for a frame at `input` pace, where hovering makes none. */
  get hasTurn(): boolean {
    return this.queue.some(({ type }) => type !== 'point' || this.held.has('press'));
  }

  /** Whether the player steers by pointer: it has moved since a key last did. */
  get followsPointer(): boolean {
    return this.pointing !== null;
  }

  /** Whether a key or button counts as down. */
  isDown(source: string): boolean {
    return this.actionBySource.has(source);
  }

  /** A key or button goes down, or repeats. `source` tells apart two that have the same action. */
  press(source: string, action: string): void {
    // It would make a turn with no move in it, which no replay may hold.
    if (!Object.hasOwn(this.game.actions, action) && !this.aimsWith(action)) return;
    if (this.isDown(source)) {
      const repeats = !this.pace.realTime && this.game.actions[action] !== 'once';
      if (repeats) this.queue.push({ type: 'repeat', action });
      return;
    }
    if (this.game.actions[action] === 'once') this.queue.push({ type: 'fire', action });
    else if (!this.isHeld(action)) this.queue.push({ type: 'down', action });
    this.actionBySource.set(source, action);
    if (action !== 'press' && this.game.actions[action] !== 'once') this.pointing = null;
  }

  /** A key or button comes up. */
  release(source: string): void {
    const action = this.actionBySource.get(source);
    this.actionBySource.delete(source);
    if (action === undefined || this.game.actions[action] === 'once') return;
    if (!this.isHeld(action)) this.queue.push({ type: 'up', action });
  }

  /** Every key and button comes up, as when the window loses focus. */
  releaseAll(): void {
    for (const source of this.actionBySource.keys()) this.release(source);
  }

  /** The pointer moves to a place in field units, or leaves. */
  point(to: Point | null): void {
    if (!usesPointer(this.game)) return;
    if (this.queue.at(-1)?.type === 'point') this.queue.pop();
    this.pointing = { type: 'point', pointer: recordable(to) };
    this.queue.push(this.pointing);
  }

  /** Forgets all that happened while play was not live: only where the hand is now counts. */
  startAfresh(): void {
    this.queue = this.pointing ? [this.pointing] : [];
    // At input pace a release makes a frame, which would cut off the future just gone back from.
    if (!this.pace.realTime) this.actionBySource.clear();
    this.held = new Set(
      [...this.actionBySource.values()].filter((a) => this.game.actions[a] !== 'once'),
    );
  }

  /** The input of the frame that follows one made by `last`. */
  next(last: Input): Input {
    let { pointer } = last;
    let once: string | null = null;
    const taken: Motion[] = [];
    for (const motion of this.queue) {
      if (!this.fits(motion, taken, last)) break;
      taken.push(motion);
      if (motion.type === 'point') pointer = motion.pointer;
      else if (motion.type === 'fire') once = motion.action;
      else if (motion.type === 'down') this.held.add(motion.action);
      else if (motion.type === 'up') this.held.delete(motion.action);
    }
    this.queue.splice(0, taken.length);

    const aiming = [...this.held].filter((action) => action in AIM_DIRECTIONS);
    this.aimedFrames = aiming.length > 0 ? this.aimedFrames + 1 : 0;
    if (aiming.length > 0) pointer = aim(pointer, aiming, this.aimedFrames, this.game.field);
    return { pointer, held: [...this.held].filter((action) => action in this.game.actions), once };
  }

  private fits(motion: Motion, taken: readonly Motion[], last: Input): boolean {
    if (motion.type === 'down' && last.held.includes(motion.action)) return false;
    return taken.every((earlier) => this.pace.sharesFrame(motion, earlier, this.held.has('press')));
  }

  private aimsWith(action: string): boolean {
    return usesPointer(this.game) && Object.hasOwn(AIM_DIRECTIONS, action);
  }

  private isHeld(action: string): boolean {
    return [...this.actionBySource.values()].includes(action);
  }
}

// A place on a canvas of no size works out as NaN.
function recordable(point: Point | null): Point | null {
  if (!point || Number.isNaN(point.x) || Number.isNaN(point.y)) return null;
  return { x: whole(point.x), y: whole(point.y) };
}

function whole(coordinate: number): number {
  return clamp(Math.round(coordinate), -POINTER_LIMIT, POINTER_LIMIT);
}
