import type { ReactNode } from 'react';
import { Sample } from '../../components/sample';
import { Sheet } from '../../components/sheet';
import { fullTitle } from '../../games/catalogue';
import { useSession } from '../use-session';
import './legend-sheet.css';

/** Explains the things that a player meets in the mode, each drawn by the game itself. */
export function LegendSheet(): ReactNode {
  const { view } = useSession();
  const { legend = [] } = view;
  const sections = [...new Set(legend.map(({ section }) => section))];
  return (
    <Sheet title={`${fullTitle(view)}: legend`} wide>
      {sections.map((section) => (
        <div key={section} className="legend">
          <h3 className="eyebrow">{section}</h3>
          <ul>
            {legend
              .filter((entry) => entry.section === section)
              .map((entry) => (
                <li key={entry.name} className="row">
                  <Sample of={entry} />
                  <p>
                    <b>{entry.name}</b> <span className="quiet">{entry.meaning}</span>
                  </p>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </Sheet>
  );
}
