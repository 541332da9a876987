import type { Settings } from '../../shared/settings';
import { Caption } from '../play/caption';
import { Clock } from '../play/clock';
import { Deck, FileButtons } from '../play/control-panel';
import { Ending } from '../play/ending';
import { Heading } from '../play/heading';
import { Scoreboard } from '../play/scoreboard';
import { Stage } from '../play/stage';
import { Timeline } from '../play/timeline';
import { Tools } from '../play/tools';
import { BorderLayout, FlowLayout, Panel, type Piece } from './layout';

const readings = [Heading, Clock, Scoreboard].map((content) => new Panel(content));
const controls = [Deck, FileButtons, Tools].map((content) => new Panel(content));

const game = new BorderLayout({
  centre: new BorderLayout({ centre: new Panel(Stage), south: new Panel(Caption) }),
  east: new Panel(Ending),
  south: new Panel(Timeline),
});

/** The strategies for arranging the play screen. */
export const ARRANGEMENTS: Readonly<Record<Settings['layout'], Piece>> = {
  border: new BorderLayout({
    north: new FlowLayout(readings),
    centre: game,
    south: new FlowLayout(controls),
  }),
  flow: new BorderLayout({ north: new FlowLayout([...readings, ...controls]), centre: game }),
};
