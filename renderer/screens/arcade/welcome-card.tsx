import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CommandId } from '../../../shared/commands';
import { useServices, useSettings } from '../../components/use-services';
import { commandKeyName } from '../../input/bindings';

const TIPS: readonly (readonly [CommandId, string])[] = [
  ['run-backwards', 'Hold to run time backwards'],
  ['rewind', 'Watch your round again'],
  ['record', 'Take over any replay'],
];

/** What the time machine can do, in the place that an unfinished round will take. */
export function WelcomeCard(): ReactNode {
  const { opener } = useServices();
  const keys = useSettings(({ keys }) => keys);
  return (
    <section className="welcome" aria-label="The time machine">
      <h2>Take it back.</h2>
      <p className="quiet">Every game here runs on one time machine.</p>
      <dl>
        {TIPS.map(([command, tip]) => (
          <div key={command}>
            <dt>
              <kbd>{commandKeyName(command, keys)}</kbd>
            </dt>
            <dd>{tip}</dd>
          </div>
        ))}
      </dl>
      <button onClick={() => void opener.pick('open')}>
        <FolderOpen />
        Open a replay
      </button>
    </section>
  );
}
