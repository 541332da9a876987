import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/text/translate';
import { useControlNames } from '../../components/use-control-names';
import { rich } from '../../ui/rich';

/** Says that every game can be rewound, in the place that an unfinished round will take. */
export function WelcomeCard(): ReactNode {
  const names = useControlNames();
  const key = <kbd>{names.command('run-backwards')}</kbd>;
  return (
    <section className="welcome tile" aria-label={t('Rewinding')}>
      <h2 className="row">
        <History />
        {t('Take it back.')}
      </h2>
      <p className="for-touch">{t('Made a mistake? In any game, you can rewind time.')}</p>
      <p className="for-keys">
        {names.toggles
          ? rich('Made a mistake? In any game, press {key} to rewind time.', { key })
          : rich('Made a mistake? In any game, hold {key} to rewind time.', { key })}
      </p>
    </section>
  );
}
