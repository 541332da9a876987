import type { ReactNode } from 'react';
import { RANGES, type BoxballLevel, type PegSpec } from '../../../../shared/games/boxball/level';
import { GREETING, GREETING_LIMIT } from '../../../../shared/games/boxball/level-format';
import type { WindSpec } from '../../../../shared/games/boxball/wind';
import { msg, t } from '../../../../shared/text/translate';
import { Choice } from '../../../ui/choice';
import { LiveText } from '../../../ui/live-text';
import { RangeSlider } from '../../../ui/range-slider';
import { withChanges } from '../../draft';
import type { InspectorProps } from '../../level-editor';
import { change, selectionOf, type BoxballUi, type Part } from './parts';

const NEW_ORBIT = { radiusX: 45, radiusY: 0, seconds: 4, phase: 0 };
const LONGEST_SECONDS = 20;
const MOTIONS = [
  ['still', msg('Still')],
  ['swing', msg('Swing')],
  ['wheel', msg('Wheel')],
] as const;

type Motion = (typeof MOTIONS)[number][0];

interface FieldsProps<Spec> {
  readonly spec: Spec;
  readonly onChange: (spec: Spec, field: string) => void;
}

/** The sign's words, the box's speed, and how the selected peg or wind moves. */
export function Inspector({ draft, onChange }: InspectorProps<BoxballLevel, BoxballUi>): ReactNode {
  const { rail, greeting } = draft.level;
  const part = selectionOf(draft);
  const replace = (next: Part, field: string): void =>
    onChange(
      change(draft, () => next),
      `${field} ${part?.index ?? ''}`,
    );
  return (
    <>
      <label className="field">
        <span className="eyebrow">{t('Sign')}</span>
        <LiveText
          label={t('Sign')}
          placeholder={t(GREETING)}
          limit={GREETING_LIMIT}
          value={greeting === GREETING ? '' : greeting}
          onChange={(text) => onChange(withChanges(draft, { greeting: text || GREETING }), 'sign')}
        />
      </label>
      <RangeSlider
        label={t('Box speed')}
        value={rail.speed}
        valueText={rail.speed === 0 ? t('Still') : undefined}
        range={RANGES.boxSpeed}
        step={5}
        onChange={(speed) => onChange(withChanges(draft, { rail: { ...rail, speed } }), 'speed')}
      />
      {part?.list === 'pegs' && (
        <PegFields spec={part.spec} onChange={(spec, field) => replace({ ...part, spec }, field)} />
      )}
      {part?.list === 'winds' && (
        <WindFields
          spec={part.spec}
          onChange={(spec, field) => replace({ ...part, spec }, field)}
        />
      )}
    </>
  );
}

function PegFields({ spec, onChange }: FieldsProps<PegSpec>): ReactNode {
  const { orbit } = spec;
  const motion: Motion = orbit ? (orbit.radiusY > 0 ? 'wheel' : 'swing') : 'still';
  return (
    <>
      <Choice
        label={t('Motion')}
        options={MOTIONS.map(([value, name]) => [value, t(name)] as const)}
        value={motion}
        onChange={(next) => onChange(moving(spec, next), 'motion')}
      />
      {orbit && (
        <>
          <RangeSlider
            label={t('Reach')}
            value={orbit.radiusX}
            range={[5, RANGES.orbitRadius[1]]}
            step={5}
            onChange={(reach) => onChange(moving(spec, motion, reach), 'reach')}
          />
          <RangeSlider
            label={t('Lap')}
            value={orbit.seconds}
            valueText={t('{seconds, number} s', { seconds: orbit.seconds })}
            range={[RANGES.seconds[0], LONGEST_SECONDS]}
            onChange={(seconds) => onChange({ ...spec, orbit: { ...orbit, seconds } }, 'lap')}
          />
        </>
      )}
    </>
  );
}

function WindFields({ spec, onChange }: FieldsProps<WindSpec>): ReactNode {
  const { gustSeconds, ...steady } = spec;
  const { strength } = spec;
  return (
    <>
      <RangeSlider
        label={t('Strength')}
        value={strength}
        valueText={strengthText(strength)}
        range={RANGES.windStrength}
        step={10}
        onChange={(next) => onChange({ ...spec, strength: next }, 'strength')}
      />
      <RangeSlider
        label={t('Gusts')}
        value={gustSeconds ?? 0}
        valueText={
          gustSeconds ? t('Every {seconds, number} s', { seconds: gustSeconds }) : t('None')
        }
        range={[0, LONGEST_SECONDS]}
        onChange={(next) => onChange(next > 0 ? { ...steady, gustSeconds: next } : steady, 'gusts')}
      />
    </>
  );
}

function strengthText(strength: number): string {
  // Translators: There is no wind.
  if (strength === 0) return t('Calm');
  return strength < 0
    ? t('{strength, number} to the left', { strength: -strength })
    : t('{strength, number} to the right', { strength });
}

function moving(
  { orbit = NEW_ORBIT, ...peg }: PegSpec,
  motion: Motion,
  reach = orbit.radiusX,
): PegSpec {
  if (motion === 'still') return peg;
  return { ...peg, orbit: { ...orbit, radiusX: reach, radiusY: motion === 'wheel' ? reach : 0 } };
}
