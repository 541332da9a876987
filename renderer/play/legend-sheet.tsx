import type { ReactNode } from 'react';
import { Sheet } from '../components/sheet';
import { brushOf, setSpriteScale } from '../drawing/sprite';
import { watchPixels } from '../drawing/watch-pixels';
import { fullTitle } from '../games/catalogue';
import type { LegendEntry } from '../games/game-view';
import { useSession } from './use-session';
import './legend-sheet.css';

const SAMPLE_UNITS = 72;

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
                  <canvas
                    aria-hidden
                    ref={(canvas) => (canvas ? showSample(canvas, entry) : undefined)}
                  />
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

function showSample(canvas: HTMLCanvasElement, entry: LegendEntry): () => void {
  return watchPixels(canvas, ({ width, height }) => {
    Object.assign(canvas, { width, height });
    const [brush, scale] = [brushOf(canvas), width / SAMPLE_UNITS];
    brush.setTransform(scale, 0, 0, scale, width / 2, height / 2);
    setSpriteScale(brush, scale);
    entry.draw(brush);
  });
}
