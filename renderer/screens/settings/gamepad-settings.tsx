import type { ReactNode } from 'react';
import { PAD_BUTTONS, PAD_JOBS, type PadButton, type PadJob } from '../../../shared/settings';
import { useServices, useSettings } from '../../components/use-services';
import { jobOfButton } from '../../input/gamepad-bindings';
import { Slider } from '../../ui/slider';

const SENSITIVITY_STEPS = 10;

const JOB_NAMES: Readonly<Record<PadJob, string>> = {
  A: 'Main action',
  B: 'Undo',
  X: 'Try again',
  Y: 'Second action, or Record',
  LB: 'Left extra: turn, hint or Easy',
  RB: 'Right extra: turn, hurry or Hard',
  LT: 'Rewind time',
  Start: 'Pause / Play',
  'pad-left': 'Move left',
  'pad-right': 'Move right',
  'pad-up': 'Move up',
  'pad-down': 'Move down',
};

/** How far a stick must be pushed, and what each button does in a round. */
export function GamepadSettings(): ReactNode {
  const { settings } = useServices();
  const sensitivity = useSettings(({ stickSensitivity }) => stickSensitivity);
  return (
    <>
      <Slider
        label="Stick sensitivity"
        max={SENSITIVITY_STEPS}
        value={Math.round(sensitivity * SENSITIVITY_STEPS)}
        valueText={`${Math.round(100 * sensitivity)}%`}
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
            {JOB_NAMES[job]}
          </option>
        ))}
      </select>
    </li>
  );
}
