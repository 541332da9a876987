import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Finale } from '../../components/progress/lazy-sheets';
import { useServices } from '../../components/use-services';
import type { EchoControls } from '../../session/echo/echo-controls';
import { useSession } from '../use-session';

/** Shows a campaign's ending when its last stage has been won, and leads from there to the map. */
export function CampaignEnd({ echo }: { readonly echo: EchoControls }): ReactNode {
  const { commands } = useServices();
  const { view } = useSession();
  if (!useStore(echo.showsFinale)) return null;
  const leave = (): void => {
    echo.showsFinale.setState(false, true);
    commands.run('options');
  };
  return <Finale view={view} onClose={leave} />;
}
