import type { ReactNode } from 'react';
import { RANGES, type BoxballLevel, type PegSpec } from '../../../../shared/games/boxball/level';
import { GREETING, GREETING_LIMIT } from '../../../../shared/games/boxball/level-format';
import type { WindSpec } from '../../../../shared/games/boxball/wind';
import { Choice } from '../../../ui/choice';
import { LiveText } from '../../../ui/live-text';
import { RangeSlider } from '../../../ui/range-slider';
import { withChanges } from '../../draft';
import type { InspectorProps } from '../../level-editor';
import { change, selectionOf, type BoxballUi, type Part } from './parts';

const NEW_ORBIT = { radiusX: 45, radiusY: 0, seconds: 4, phase: 0 };
const LONGEST_SECONDS = 20;
const MOTIONS = [
  ['still', 'Still'],
  ['swing', 'Swing'],
  ['wheel', 'Wheel'],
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
        <span className="eyebrow">Sign</span>
        <LiveText
          label="Sign"
          placeholder={GREETING}
          limit={GREETING_LIMIT}
          value={greeting}
          onChange={(text) => onChange(withChanges(draft, { greeting: text || GREETING }), 'sign')}
        />
      </label>
      <RangeSlider
        label="Box speed"
        value={rail.speed}
        valueText={rail.speed === 0 ? 'Still' : undefined}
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
        label="Motion"
        options={MOTIONS}
        value={motion}
        onChange={(next) => onChange(moving(spec, next), 'motion')}
      />
      {orbit && (
        <>
          <RangeSlider
            label="Reach"
            value={orbit.radiusX}
            range={[5, RANGES.orbitRadius[1]]}
            step={5}
            onChange={(reach) => onChange(moving(spec, motion, reach), 'reach')}
          />
          <RangeSlider
            label="Lap"
            value={orbit.seconds}
            valueText={`${orbit.seconds} s`}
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
        label="Strength"
        value={strength}
        valueText={
          strength === 0 ? 'Calm' : `${Math.abs(strength)} ${strength < 0 ? 'left' : 'right'}`
        }
        range={RANGES.windStrength}
        step={10}
        onChange={(next) => onChange({ ...spec, strength: next }, 'strength')}
      />
      <RangeSlider
        label="Gusts"
        value={gustSeconds ?? 0}
        valueText={gustSeconds ? `Every ${gustSeconds} s` : 'None'}
        range={[0, LONGEST_SECONDS]}
        onChange={(next) => onChange(next > 0 ? { ...steady, gustSeconds: next } : steady, 'gusts')}
      />
    </>
  );
}

function moving(
  { orbit = NEW_ORBIT, ...peg }: PegSpec,
  motion: Motion,
  reach = orbit.radiusX,
): PegSpec {
  if (motion === 'still') return peg;
  return { ...peg, orbit: { ...orbit, radiusX: reach, radiusY: motion === 'wheel' ? reach : 0 } };
}
