import type { ReactNode } from 'react';
import { Sheet } from '../components/sheet';

/** What the page is, and the licences of what is in it. */
export function AboutSheet(): ReactNode {
  return (
    <Sheet title="About this page">
      <p>
        This is a round of <b>Rewind Arcade</b>, with the game itself inside. It needs no connection
        and sends nothing anywhere.
      </p>
      <p>
        <b>Play</b> watches it, <b>Record</b> takes over from any moment, and <b>Race it</b> plays
        the same round beside its ghost. <b>Save mine</b> makes a file to send back.
      </p>
      <details>
        <summary>Licences</summary>
        <pre className="licenses quiet">{document.getElementById('licenses')?.textContent}</pre>
      </details>
    </Sheet>
  );
}
