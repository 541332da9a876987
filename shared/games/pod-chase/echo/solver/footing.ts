// The rules of `solid.ts` and `terrain.ts` once more, for cells and layouts. A property test holds
// the two to the same answers.
import { itemAt } from '../../../../engine/item-at';
import { LIGHT_SQUARES } from '../terrain';
import { MOVES, NOWHERE, WAIT } from './grid';
import type { Model } from './model';

/** In place of a layout: the step cannot be taken. */
export const BLOCKED = -2;

/** What the selves' moves in one turn do to the loops that they are in. */
export class Footing {
  /** Each self's cell when the turn began. */
  readonly from: Int32Array;
  /** The cell of each self that has moved. */
  readonly to: Int32Array;
  private readonly hasIce: boolean;
  private readonly hasFog: boolean;

  constructor(
    private readonly model: Model,
    selves: number,
  ) {
    this.from = new Int32Array(selves);
    this.to = new Int32Array(selves);
    this.hasIce = model.grid.has('ice');
    this.hasFog = model.grid.has('fog');
  }

  /** Whether an older self keeps a self from a cell. That is the same in every loop. */
  isTaken(self: number, cell: number): boolean {
    const { from, to } = this;
    for (let older = 0; older < self; older++) {
      if (to[older] === cell) {
        if (cell !== this.model.grid.start) return true;
      } else if (to[older] === from[self] && from[older] === cell) return true;
    }
    return false;
  }

  /** Whether a cell is fog that no older self lights. */
  isDark(self: number, cell: number): boolean {
    return this.hasFog && this.model.grid.tiles[cell]?.type === 'fog' && !this.isLit(self, cell);
  }

  /** One loop's layout after a self's move to a cell, or `BLOCKED`. */
  step(self: number, move: number, cell: number, layout: number, power: number): number {
    const meetsCrate = this.model.layouts.hasCrate(layout, cell);
    if (move === WAIT) return meetsCrate ? BLOCKED : layout;
    if (!this.isOpen(cell, layout, power)) return BLOCKED;
    return meetsCrate ? this.push(self, move, cell, layout, power) : layout;
  }

  /** The layout of a loop once all its selves have moved, without the ice that they left empty. */
  thaw(loop: number, layout: number): number {
    return this.hasIce ? this.crack(loop, layout) : layout;
  }

  private push(self: number, move: number, cell: number, layout: number, power: number): number {
    const { grid, layouts, variant } = this.model;
    const beyond = grid.next[cell * MOVES + move] ?? NOWHERE;
    if (variant === 'no-pushes' || beyond === NOWHERE || beyond === grid.start) return BLOCKED;
    if (layouts.hasCrate(layout, beyond) || !this.isOpen(beyond, layout, power)) return BLOCKED;
    for (let older = 0; older < self; older++) if (this.to[older] === beyond) return BLOCKED;
    return layouts.pushed(layout, cell, beyond);
  }

  private crack(loop: number, layout: number): number {
    const { grid, layouts } = this.model;
    let thawed = layout;
    for (let self = 0; self <= loop; self++) {
      const left = this.from[self] ?? 0;
      if (grid.tiles[left]?.type !== 'ice' || layouts.isBroken(thawed, left)) continue;
      let isHeld = layouts.hasCrate(thawed, left);
      for (let other = 0; other <= loop; other++) isHeld ||= this.to[other] === left;
      if (!isHeld) thawed = layouts.cracked(thawed, left);
    }
    return thawed;
  }

  private isLit(self: number, cell: number): boolean {
    const { squares, tiles } = this.model.grid;
    const fog = itemAt(squares, cell);
    for (let older = 0; older < self; older++) {
      const at = this.from[older] ?? 0;
      const { x, y } = itemAt(squares, at);
      const away = Math.max(Math.abs(x - fog.x), Math.abs(y - fog.y));
      if (away <= LIGHT_SQUARES && tiles[at]?.type !== 'fog') return true;
    }
    return false;
  }

  private isOpen(cell: number, layout: number, power: number): boolean {
    const { grid, layouts } = this.model;
    if ((((grid.closed[cell] ?? 0) >> power) & 1) === 1) return false;
    return !this.hasIce || !layouts.isBroken(layout, cell);
  }
}
