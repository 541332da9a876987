import type { ReactNode } from 'react';
import { MOST_TICKS } from '../../../../../shared/engine/echo/loop-rules';
import type { EchoLevel } from '../../../../../shared/games/pod-chase/echo/level';
import { SENTENCE_LIMIT } from '../../../../../shared/games/pod-chase/echo/level-format';
import { msg, t } from '../../../../../shared/text/translate';
import { LiveText } from '../../../../ui/live-text';
import { RangeSlider } from '../../../../ui/range-slider';
import { withChanges } from '../../../draft';
import type { InspectorProps } from '../../../level-editor';
import { withPlay, type EchoUi } from './tools';

const SENTENCES = [
  // Translators: A noun: a sentence that a level's author writes for its players.
  { field: 'lesson', label: msg('Note'), placeholder: msg('Shown above the level') },
  { field: 'hint', label: msg('Hint'), placeholder: msg('Shown if the player asks') },
] as const;

/** How long a loop is, and the two sentences that the player may read. */
export function Inspector({ draft, onChange }: InspectorProps<EchoLevel, EchoUi>): ReactNode {
  return (
    <>
      <RangeSlider
        label={t('Turns in a loop')}
        value={draft.level.turns}
        range={[1, MOST_TICKS.input]}
        onChange={(turns) => onChange(withPlay(draft, { turns }), 'turns')}
      />
      {SENTENCES.map(({ field, label, placeholder }) => (
        <label key={field} className="field">
          <span className="eyebrow">{t(label)}</span>
          <LiveText
            label={t(label)}
            placeholder={t(placeholder)}
            limit={SENTENCE_LIMIT}
            value={draft.level[field]}
            onChange={(text) => onChange(withChanges(draft, { [field]: text }), field)}
          />
        </label>
      ))}
    </>
  );
}
