import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useControlNames } from '../../play/use-control-names';

/** Says that every game can be rewound, in the place that an unfinished round will take. */
export function WelcomeCard(): ReactNode {
  const names = useControlNames();
  const key = <kbd>{names.command('run-backwards')}</kbd>;
  return (
    <section className="welcome tile" aria-label="Rewinding">
      <h2 className="row">
        <History />
        Take it back.
      </h2>
      <p>
        {names.toggles ? (
          <>Made a mistake? In any game, press {key} to rewind time.</>
        ) : (
          <>Made a mistake? In any game, hold {key} to rewind time.</>
        )}
      </p>
    </section>
  );
}
