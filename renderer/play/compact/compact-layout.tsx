import type { ReactNode } from 'react';
import type { Piece } from '../../ui/layout';
import { Caption } from '../caption';
import { Clock } from '../clock';
import { FileButtons, TransportButtons } from '../control-panel';
import { Ending } from '../ending/ending';
import { Heading } from '../heading';
import { Playfield } from '../playfield';
import { Scoreboard } from '../scoreboard';
import { Tape } from '../tape';
import { Tools } from '../tools';
import { useSession } from '../use-session';
import { FieldText } from './field-text';
import { Pad } from './pad';
import './compact-layout.css';
import './compact-parts.css';

/** A screen that is worked by finger, or is smaller than the app's window ever is. */
export const COMPACT_SCREEN = '(pointer: coarse), (width < 47rem), (height < 30rem)';

/** The strategy for such a screen. Its style sheet stands it upright or lays it on its side. */
export const COMPACT_ARRANGEMENT: Piece = { render: () => <CompactLayout /> };

function CompactLayout(): ReactNode {
  const { width, height } = useSession().view.game.field;
  const shape = { display: 'grid', '--shape': width / height };
  return (
    <div className="compact" style={shape}>
      <div className="readings">
        <Heading />
        <Clock />
        <Scoreboard />
        <Tools />
      </div>
      <Playfield bare />
      <div className="words">
        <FieldText />
        <Caption />
      </div>
      <div className="over">
        <Ending />
      </div>
      <Tape />
      <Pad />
      <div className="deck row">
        <TransportButtons />
        <FileButtons />
      </div>
    </div>
  );
}
