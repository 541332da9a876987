import { useEffect, useState, type ReactNode } from 'react';
import { App } from '../app/app';
import { useServices } from '../components/use-services';
import { ArcadeScreen } from '../screens/arcade/arcade-screen';
import { BrowserFooter } from './browser-footer';
import { listenToBrowser } from './listen-to-browser';
import type { BrowserDisk } from './storage/browser-disk';
import type { CarriedFile } from './this-page';
import { VisitScreen } from './visit/visit-screen';
import './browser-shell.css';

interface Props {
  readonly carried: CarriedFile | null;
  readonly disk: BrowserDisk;
}

/** Every web page: the app, whose first screen is what the page was sent for, if anything. */
export function BrowserShell({ carried, disk }: Props): ReactNode {
  const services = useServices();
  const [inArcade, setInArcade] = useState(false);
  useEffect(() => listenToBrowser(services, disk), [services, disk]);

  const home =
    carried && !inArcade ? (
      <VisitScreen carried={carried} onLeave={() => setInArcade(true)} />
    ) : (
      <>
        <ArcadeScreen />
        <BrowserFooter remembers={disk.lasts} onReturn={carried && (() => setInArcade(false))} />
      </>
    );
  return <App home={home} />;
}
