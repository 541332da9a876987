import type { ReactNode } from 'react';
import { PAD_BUTTONS, PAD_JOBS, type PadButton, type PadJob } from '../../../shared/settings';
import { msg, t } from '../../../shared/text/translate';
import { useServices, useSettings } from '../../components/use-services';
import { jobOfButton } from '../../input/gamepad-bindings';
import { percentText } from '../../wording/phrases';
import { Slider } from '../../ui/slider';

const SENSITIVITY_STEPS = 10;

const JOB_NAMES: Readonly<Record<PadJob, string>> = {
  A: msg('Main action'),
  B: msg('Undo'),
  X: msg('Try again'),
  Y: msg('Second action, or Record'),
  LB: msg('Left extra: turn, hint or Easy'),
  RB: msg('Right extra: turn, hurry or Hard'),
  LT: msg('Rewind time'),
  Start: msg('Pause / Play'),
  'pad-left': msg('Move left'),
  'pad-right': msg('Move right'),
  'pad-up': msg('Move up'),
  'pad-down': msg('Move down'),
};

/** How far a stick must be pushed, and what each button does in a round. */
export function GamepadSettings(): ReactNode {
  const { settings } = useServices();
  const sensitivity = useSettings(({ stickSensitivity }) => stickSensitivity);
  return (
    <>
      <Slider
        label={t('Stick sensitivity')}
        max={SENSITIVITY_STEPS}
        value={Math.round(sensitivity * SENSITIVITY_STEPS)}
        valueText={percentText(sensitivity, 1)}
        onChange={(step) => settings.change({ stickSensitivity: step / SENSITIVITY_STEPS })}
      />
      <ul>
        {PAD_BUTTONS.map((button) => (
          <ButtonJob key={button} button={button} />
        ))}
      </ul>
    </>
  );
}

function ButtonJob({ button }: { readonly button: PadButton }): ReactNode {
  const { settings } = useServices();
  const jobs = useSettings(({ padJobs }) => padJobs);
  return (
    <li>
      <label htmlFor={`pad-${button}`}>{button}</label>
      <select
        id={`pad-${button}`}
        value={jobOfButton(button, jobs)}
        onChange={({ target }) =>
          settings.change({ padJobs: { ...jobs, [button]: PAD_JOBS[target.selectedIndex] } })
        }
      >
        {PAD_JOBS.map((job) => (
          <option key={job} value={job}>
            {t(JOB_NAMES[job])}
          </option>
        ))}
      </select>
    </li>
  );
}
