import { Gamepad2, Rewind } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/text/translate';
import { AboutButton } from '../about-button';
import type { CarriedFile } from '../this-page';
import { PackOffer } from './pack-offer';
import { RoundOffer } from './round-offer';
import './visit-screen.css';

interface Props {
  readonly carried: CarriedFile;
  /** Goes on to the rest of the arcade. */
  readonly onLeave: () => void;
}

/** The first screen of a page that was sent for something: what that is, and what to do with it. */
export function VisitScreen({ carried: { kind, file }, onLeave }: Props): ReactNode {
  return (
    <div className="page visit">
      <header className="row">
        <p className="brand row">
          <Rewind />
          Rewind Arcade
        </p>
        <div className="last row">
          <button className="plain" onClick={onLeave}>
            <Gamepad2 />
            {t('All games')}
          </button>
          <AboutButton />
        </div>
      </header>
      <main>{kind === 'pack' ? <PackOffer file={file} /> : <RoundOffer file={file} />}</main>
    </div>
  );
}
