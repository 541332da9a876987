import type { ReactNode } from 'react';
import { isUnnamed, toPlayerName } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { Sheet } from '../../components/sheet';
import { useServices } from '../../components/use-services';
import { TextForm } from '../../ui/text-form';

/** Asks a player who has no name yet for one, before they share a round. */
export function NameSheet(): ReactNode {
  const { sharing, players, settings } = useServices();

  return (
    <Sheet title={t('What should friends call you?')}>
      <p className="quiet">{t('Your friends will see this name on the rounds that you share.')}</p>
      <TextForm
        label={t('Your name')}
        action={t('Go on')}
        toValue={(typed) => (isUnnamed(toPlayerName(typed)) ? '' : toPlayerName(typed))}
        objectionTo={(name) => players.objectionTo(name, settings.playerId)}
        onSubmit={(name) => sharing.giveName(name)}
      />
    </Sheet>
  );
}
