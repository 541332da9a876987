import type { ComponentType, ReactNode } from 'react';
import { useStore } from 'zustand';
import { Notices } from '../components/notices';
import { useLoaded } from '../components/use-loaded';
import {
  useOpenSession,
  useServices,
  useSettings,
  type Services,
} from '../components/use-services';
import { PlayScreen } from '../play/play-screen';
import { LegendSheet } from '../play/sheets/legend-sheet';
import { OptionsSheet } from '../play/sheets/options-sheet';
import { NameSheet } from '../screens/challenges/name-sheet';
import type { SheetId } from '../services/navigation';
import { AboutSheet } from './about-sheet';
import { FirstTryOffer } from './first-try-offer';
import { PageBar } from './page-bar';
import { TouchPad } from './touch-pad';
import { Visit } from './visit';
import './page-shell.css';
import './phone.css';

const SHEETS: Partial<Record<SheetId, ComponentType>> = {
  options: OptionsSheet,
  legend: LegendSheet,
  name: NameSheet,
  about: AboutSheet,
};

const beginVisit = (services: Services): Promise<Visit | undefined> => Visit.begin(services);

/** The whole web page: the app's play screen, under a bar that says whose round it is. */
export function PageShell(): ReactNode {
  const { navigation, settings } = useServices();
  const { sheet } = useStore(navigation.store);
  const calm = useSettings(() => settings.calm);
  const session = useOpenSession();
  const visit = useLoaded(beginVisit);
  const CurrentSheet = sheet && SHEETS[sheet];
  return (
    <div className="app web-page" data-calm={calm}>
      {visit && !session && <FirstTryOffer visit={visit} />}
      {visit && session && (
        <>
          <PageBar visit={visit} />
          <PlayScreen />
          <TouchPad />
        </>
      )}
      {CurrentSheet && <CurrentSheet />}
      <Notices />
    </div>
  );
}
