import type { ReactNode } from 'react';
import { isUnnamed, toPlayerName } from '../../../shared/text/player-name';
import { Sheet } from '../../components/sheet';
import { useServices } from '../../components/use-services';
import { TextForm } from '../../ui/text-form';

/** Asks a player who has no name yet for one, before they share a round. */
export function NameSheet(): ReactNode {
  const { sharing, players, settings } = useServices();

  return (
    <Sheet title="What should friends call you?">
      <p className="quiet">Your friends will see this name on the rounds that you share.</p>
      <TextForm
        label="Your name"
        action="Go on"
        toValue={(typed) => (isUnnamed(toPlayerName(typed)) ? '' : toPlayerName(typed))}
        objectionTo={(name) => players.objectionTo(name, settings.playerId)}
        onSubmit={(name) => sharing.giveName(name)}
      />
    </Sheet>
  );
}
