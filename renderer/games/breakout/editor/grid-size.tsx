import { useRef, type ReactNode } from 'react';
import {
  COLUMN_RANGE,
  columnsOf,
  MOST_ROWS,
  type BreakoutLevel,
} from '../../../../shared/games/breakout/level';
import { t } from '../../../../shared/text/translate';
import { RangeSlider } from '../../../ui/range-slider';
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
  const last = useRef<{ original: BreakoutLevel; resized: BreakoutLevel }>(null);

  // Sizes in a row all start from the same level, so sliding too far and back loses no brick.
  function setSize(across: number, down: number): void {
    const original = last.current?.resized === level ? last.current.original : level;
    last.current = { original, resized: resize(original, across, down) };
    onChange({ ui, level: last.current.resized }, 'grid size');
  }

  return (
    <div className="grid-size">
      <RangeSlider
        label={t('Columns')}
        value={columns}
        range={COLUMN_RANGE}
        onChange={(value) => setSize(value, rows)}
      />
      <RangeSlider
        label={t('Rows')}
        value={rows}
        range={[1, MOST_ROWS]}
        onChange={(value) => setSize(columns, value)}
      />
    </div>
  );
}
