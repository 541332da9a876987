import type { ReactNode } from 'react';
import { MOST_TICKS } from '../../../../../shared/engine/echo/loop-rules';
import type { EchoLevel } from '../../../../../shared/games/pod-chase/echo/level';
import { SENTENCE_LIMIT } from '../../../../../shared/games/pod-chase/echo/level-format';
import { LiveText } from '../../../../ui/live-text';
import { RangeSlider } from '../../../../ui/range-slider';
import { withChanges } from '../../../draft';
import type { InspectorProps } from '../../../level-editor';
import { withPlay, type EchoUi } from './tools';

const SENTENCES = [
  { field: 'lesson', label: 'Note', placeholder: 'Shown above the level' },
  { field: 'hint', label: 'Hint', placeholder: 'Shown if the player asks' },
] as const;

/** How long a loop is, and the two sentences that the player may read. */
export function Inspector({ draft, onChange }: InspectorProps<EchoLevel, EchoUi>): ReactNode {
  return (
    <>
      <RangeSlider
        label="Turns in a loop"
        value={draft.level.turns}
        range={[1, MOST_TICKS.input]}
        onChange={(turns) => onChange(withPlay(draft, { turns }), 'turns')}
      />
      {SENTENCES.map(({ field, label, placeholder }) => (
        <label key={field} className="field">
          <span className="eyebrow">{label}</span>
          <LiveText
            label={label}
            placeholder={placeholder}
            limit={SENTENCE_LIMIT}
            value={draft.level[field]}
            onChange={(text) => onChange(withChanges(draft, { [field]: text }), field)}
          />
        </label>
      ))}
    </>
  );
}
