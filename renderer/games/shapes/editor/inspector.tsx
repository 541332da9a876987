import type { ReactNode } from 'react';
import { RANGES, shapeOf, type FitLevel } from '../../../../shared/games/shapes/level';
import { t } from '../../../../shared/text/translate';
import { RangeSlider } from '../../../ui/range-slider';
import type { InspectorProps } from '../../level-editor';
import { change, selectionOf, type ShapesUi } from './pieces';

type Measure = 'width' | 'height' | 'rotation' | 'sweep';

/** The selected piece's measures. */
export function Inspector({ draft, onChange }: InspectorProps<FitLevel, ShapesUi>): ReactNode {
  const piece = selectionOf(draft);
  if (!piece)
    return <p className="quiet">{t('Pieces are played in the order of their numbers.')}</p>;
  const { keepsProportions, symmetry } = shapeOf(piece);
  const set = (measure: Measure) => (value: number) =>
    onChange(change(draft, { [measure]: value }), `${measure} ${piece.index}`);
  const degrees = Math.round(piece.rotation + 360) % 360;
  return (
    <>
      <RangeSlider
        label={keepsProportions ? t('Size') : t('Width')}
        value={piece.width}
        range={RANGES.side}
        step={2}
        onChange={set('width')}
      />
      {!keepsProportions && (
        <RangeSlider
          label={t('Height')}
          value={piece.height}
          range={RANGES.side}
          step={2}
          onChange={set('height')}
        />
      )}
      {symmetry > 0 && (
        <RangeSlider
          label={t('Angle')}
          value={degrees}
          valueText={`${degrees}°`}
          range={[0, 359]}
          onChange={set('rotation')}
        />
      )}
      {piece.sweep !== undefined && (
        <RangeSlider
          label={t('Sweep')}
          value={piece.sweep}
          valueText={`${Math.round(piece.sweep)}°`}
          range={RANGES.sweep}
          step={5}
          onChange={set('sweep')}
        />
      )}
    </>
  );
}
