import type { ReactNode } from 'react';
import type { Line } from '../../../shared/engine/history/line';
import { isDrawing } from '../../../shared/engine/mode-kind';
import { Still } from '../../components/still';

interface Props {
  /** What is pictured. Only a drawing shows its last frame, as a game's would give its ending away. */
  readonly line: Line | null;
  readonly subject: ReactNode;
  readonly headline: ReactNode;
  readonly children: ReactNode;
}

/** A picture of what a page carries, beside some words and buttons. */
export function Offer({ line, subject, headline, children }: Props): ReactNode {
  return (
    <div className="offer">
      <div className="preview">
        {line && <Still line={line} frame={isDrawing(line.game) ? line.length : 0} />}
      </div>
      <div className="words">
        <p className="eyebrow">{subject}</p>
        <h1>{headline}</h1>
        {children}
      </div>
    </div>
  );
}
