import type { Point } from '../../engine/geometry';
import type { Controls } from '../../engine/input';
import { hypot } from '../../engine/maths';
import { inBox } from '../../shapes/outline';
import type { Shape } from '../../shapes/shape';
import { accuracyOf } from './accuracy';
import type { Difficulty } from './difficulty';
import { Grip } from './grip';
import { BODY, handleNear, type Handle } from './handles';
import { FULL_MATCH, Magnet } from './magnet';
import { nudge } from './nudge';

// Against the clock, handles are easier to hit than in the studio.
const HANDLE_REACH = 20;
const CLICK_SLOP = 4;

/** What stays the same while an outline is being fitted. */
interface TaskSpec {
  readonly outline: Shape;
  /** The piece as it was dealt. */
  readonly given: Shape;
  readonly difficulty: Difficulty;
}

/** One outline, and the piece that the player is fitting to it. */
export class Task {
  private constructor(
    readonly spec: TaskSpec,
    private readonly magnet: Magnet,
    readonly piece: Shape,
    /** The bits of `MATCH_BIT` in which the piece matches its outline. */
    readonly matches: number,
    readonly grip: Grip | null,
    private readonly restFrames: number,
  ) {}

  /** A task that has just been dealt. */
  static begin(spec: TaskSpec): Task {
    const magnet = new Magnet(spec.outline, spec.difficulty.reach);
    return new Task(spec, magnet, spec.given, magnet.matches(spec.given), null, 0);
  }

  /** Whether the player has done anything to the piece. */
  get isTouched(): boolean {
    return this.piece !== this.spec.given;
  }

  /** How well the piece covers its outline, in per cent. */
  accuracy(): number {
    return this.matches === FULL_MATCH ? 100 : accuracyOf(this.piece, this.spec.outline);
  }

  /** Whether a lock would succeed. */
  passes(): boolean {
    return this.accuracy() >= this.spec.difficulty.needed;
  }

  /** What a press at a point would take hold of. Anywhere in the piece's box moves it. */
  handleAt(point: Point): Handle | null {
    const { piece } = this;
    return (
      handleNear(piece, point, HANDLE_REACH) ?? (inBox(piece, piece.toLocal(point)) ? BODY : null)
    );
  }

  /** Whether these controls end a click on the piece: a press and release that left it as it was. */
  isClicked({ pointer, released }: Controls): boolean {
    const { grip, piece } = this;
    if (grip?.handle !== BODY || !pointer || !released.includes('press')) return false;
    const unmoved = piece.x === grip.shape.x && piece.y === grip.shape.y;
    return unmoved && hypot(pointer.x - grip.from.x, pointer.y - grip.from.y) <= CLICK_SLOP;
  }

  /** This task after one frame of the pointer or, unless that has hold of the piece, the keys. */
  work(controls: Controls): Task {
    const { pointer, held, pressed, pointerMoved } = controls;
    const { piece, grip } = this;
    if (held.length === 0) return grip ? this.next(piece, null, 0) : this;
    if (grip && held.includes('press')) {
      if (!pointer || !pointerMoved) return this;
      return this.next(this.magnet.pull(grip.dragTo(pointer)), grip, 0);
    }
    const handle = pointer && pressed.includes('press') && this.handleAt(pointer);
    return handle ? this.next(piece, new Grip(piece, handle, pointer), 0) : this.keyed(controls);
  }

  private keyed({ held, pressed, released }: Controls): Task {
    const { piece, magnet, restFrames } = this;
    const sameKeys = pressed.length === 0 && released.length === 0;
    if (restFrames > 0 && sameKeys) return this.next(piece, null, restFrames - 1);
    const moved = magnet.catch(piece, nudge(piece, held));
    const snapped = (magnet.matches(moved) & ~this.matches) !== 0;
    return this.next(moved, null, snapped ? this.spec.difficulty.restFrames : 0);
  }

  private next(piece: Shape, grip: Grip | null, restFrames: number): Task {
    const matches = piece === this.piece ? this.matches : this.magnet.matches(piece);
    return new Task(this.spec, this.magnet, piece, matches, grip, restFrames);
  }
}
