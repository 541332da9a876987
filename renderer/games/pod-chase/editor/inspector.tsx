import type { ReactNode } from 'react';
import type { PodChaseLevel } from '../../../../shared/games/pod-chase/level';
import { IDEA_LIMIT } from '../../../../shared/games/pod-chase/level-format';
import { t } from '../../../../shared/text/translate';
import { LiveText } from '../../../ui/live-text';
import { withChanges } from '../../draft';
import type { InspectorProps } from '../../level-editor';
import type { PodChaseUi } from './tools';

/** The sentence above the chart. */
export function Inspector({
  draft,
  onChange,
}: InspectorProps<PodChaseLevel, PodChaseUi>): ReactNode {
  return (
    <label className="field">
      <span className="eyebrow">{t('Note')}</span>
      <LiveText
        label={t('Note')}
        placeholder={t('Shown above the level')}
        limit={IDEA_LIMIT}
        value={draft.level.idea}
        onChange={(idea) => onChange(withChanges(draft, { idea }), 'idea')}
      />
    </label>
  );
}
