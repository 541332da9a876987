import { useRef, type ReactNode } from 'react';
import {
  COLUMN_RANGE,
  columnsOf,
  MOST_ROWS,
  type BreakoutLevel,
} from '../../../../shared/games/breakout/level';
import { Slider } from '../../../ui/slider';
import type { InspectorProps } from '../../level-editor';
import { resize } from './grid-edits';
import type { BreakoutUi } from './tools';
import './grid-size.css';

/** Sliders for the size of the grid. */
export function GridSize({
  draft,
  onChange,
}: InspectorProps<BreakoutLevel, BreakoutUi>): ReactNode {
  const { level, ui } = draft;
  const [columns, rows] = [columnsOf(level), level.rows.length];
  const [fewest, most] = COLUMN_RANGE;
  const last = useRef<{ original: BreakoutLevel; resized: BreakoutLevel }>(null);

  // Sizes in a row all start from the same level, so sliding too far and back loses no brick.
  function setSize(across: number, down: number): void {
    const original = last.current?.resized === level ? last.current.original : level;
    last.current = { original, resized: resize(original, across, down) };
    onChange({ ui, level: last.current.resized }, 'grid size');
  }

  return (
    <div className="grid-size">
      <Slider
        label="Columns"
        value={columns - fewest}
        valueText={String(columns)}
        max={most - fewest}
        onChange={(value) => setSize(value + fewest, rows)}
      />
      <Slider
        label="Rows"
        value={rows - 1}
        valueText={String(rows)}
        max={MOST_ROWS - 1}
        onChange={(value) => setSize(columns, value + 1)}
      />
    </div>
  );
}
