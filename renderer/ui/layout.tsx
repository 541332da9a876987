import { Fragment, type ComponentType, type ReactNode } from 'react';
import './layout.css';

/** Anything that a layout can hold: a panel, or another layout. */
export interface Piece {
  render(): ReactNode;
}

/** A leaf of the composite: one part of the window. */
export class Panel implements Piece {
  constructor(private readonly content: ComponentType) {}

  render(): ReactNode {
    return <this.content />;
  }
}

type Region = 'north' | 'west' | 'centre' | 'over' | 'south';

/** Puts one piece in the centre, with all the room that the others leave. One may lie `over` it. */
export class BorderLayout implements Piece {
  constructor(private readonly regions: Readonly<Partial<Record<Region, Piece>>>) {}

  render(): ReactNode {
    return (
      <div className="border-layout">
        {Object.entries(this.regions).map(([region, piece]) => (
          <div key={region} className={region}>
            {piece.render()}
          </div>
        ))}
      </div>
    );
  }
}

/** Puts pieces in a row that wraps. */
export class FlowLayout implements Piece {
  constructor(private readonly pieces: readonly Piece[]) {}

  render(): ReactNode {
    return (
      <div className="flow-layout">
        {this.pieces.map((piece, index) => (
          <Fragment key={index}>{piece.render()}</Fragment>
        ))}
      </div>
    );
  }
}
