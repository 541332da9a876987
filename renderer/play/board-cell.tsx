import type { ReactNode } from 'react';
import { t } from '../../shared/text/translate';

const CELL_ID = 'board-cell';

/**
 * What a field that is played by ear is to a screen reader: a grid, with the focus in its one cell.
 * Orca hands the arrow keys to a grid, whereas in an "application" it keeps them for reading the page.
 */
export const AS_BOARD = { role: 'grid', 'aria-activedescendant': CELL_ID };

/** That cell, which says how to look around. */
export function BoardCell(): ReactNode {
  return (
    <div role="row" className="spoken">
      <p role="gridcell" id={CELL_ID}>
        {t(
          'Shift with an arrow looks at the board square by square. Shift with Space describes all of it.',
        )}
      </p>
    </div>
  );
}
