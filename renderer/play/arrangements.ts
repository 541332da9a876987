import type { Settings } from '../../shared/settings';
import { BorderLayout, FlowLayout, Panel, type Piece } from '../ui/layout';
import { Caption } from './caption';
import { Clock } from './clock';
import { TransportButtons, FileButtons } from './control-panel';
import { EchoPanel } from './echo-panel';
import { Ending } from './ending';
import { Heading } from './heading';
import { Playfield } from './playfield';
import { Scoreboard } from './scoreboard';
import { Timeline } from './timeline';
import { Tools } from './tools';

const readings = [Heading, Clock, Scoreboard].map((content) => new Panel(content));
const controls = [TransportButtons, FileButtons, Tools].map((content) => new Panel(content));

const game = new BorderLayout({
  centre: new BorderLayout({
    centre: new Panel(Playfield),
    over: new Panel(Ending),
    south: new Panel(Caption),
  }),
  south: new BorderLayout({ centre: new Panel(EchoPanel), south: new Panel(Timeline) }),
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
