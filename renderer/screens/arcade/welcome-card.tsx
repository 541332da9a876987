import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useControlNames } from '../../play/use-control-names';

/** Says that every game can be rewound, in the place that an unfinished round will take. */
export function WelcomeCard(): ReactNode {
  const key = useControlNames().command('run-backwards');
  return (
    <section className="welcome tile" aria-label="Rewinding">
      <h2 className="row">
        <History />
        Take it back.
      </h2>
      <p>
        Made a mistake? In any game, hold <kbd>{key}</kbd> to rewind time.
      </p>
    </section>
  );
}
