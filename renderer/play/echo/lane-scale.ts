import { FRAMES_PER_SECOND, isTurnBased, type Game } from '../../../shared/engine/game';
import { clamp } from '../../../shared/engine/maths';
import { t } from '../../../shared/text/translate';

const MOST_SECONDS_LABELLED = 12;

/** How one loop's time is laid along the lanes. */
export class LaneScale {
  /** How many ticks a cell holds: one turn, or one second. */
  private readonly cellTicks: number;

  constructor(
    game: Game,
    readonly ticks: number,
  ) {
    this.cellTicks = isTurnBased(game) ? 1 : FRAMES_PER_SECOND;
  }

  /** How many cells a lane has. The last may be a part of one. */
  get cells(): number {
    return this.ticks / this.cellTicks;
  }

  /** What the ruler says over a cell. The first has index 0. */
  labelOf(cell: number): string {
    if (this.cellTicks === 1) return String(cell + 1);
    // Translators: Seconds, on a ruler with little room.
    const seconds = t('{seconds} s', { seconds: cell });
    return this.cells <= MOST_SECONDS_LABELLED || cell % 2 === 0 ? seconds : '';
  }

  /** Where a tick's marks lie, as a CSS length: in turns, in the middle of its cell. */
  placeOf(tick: number): string {
    return `${(100 * (tick - 0.5)) / this.ticks}%`;
  }

  /** The tick under a pointer, on an element that is as wide as a lane. */
  tickAt(clientX: number, lane: Element): number {
    const { left, width } = lane.getBoundingClientRect();
    return clamp(Math.ceil(((clientX - left) / width) * this.ticks), 0, this.ticks);
  }
}
