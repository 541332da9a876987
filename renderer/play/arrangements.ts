import type { Settings } from '../../shared/settings';
import { BorderLayout, FlowLayout, Panel, type Piece } from '../ui/layout';
import { Caption } from './caption';
import { Clock } from './clock';
import { TransportButtons, FileButtons } from './control-panel';
import { Ending } from './ending/ending';
import { Heading } from './heading';
import { Playfield } from './playfield';
import { Scoreboard } from './scoreboard';
import { Tape } from './tape';
import { Tools } from './tools';

type Arrangements = Readonly<Record<Settings['layout'], Piece>>;

const readings = [Heading, Clock, Scoreboard].map((content) => new Panel(content));
const controls = [TransportButtons, FileButtons, Tools].map((content) => new Panel(content));
const playfield = new Panel(Playfield);
const caption = new Panel(Caption);
const ending = new Panel(Ending);
const tape = new Panel(Tape);

const game = new BorderLayout({
  centre: new BorderLayout({ centre: playfield, south: caption }),
  over: ending,
  south: tape,
});

/** The strategies for arranging the play screen. */
export const ARRANGEMENTS: Arrangements = {
  border: new BorderLayout({
    north: new FlowLayout(readings),
    centre: game,
    south: new FlowLayout(controls),
  }),
  flow: new BorderLayout({ north: new FlowLayout([...readings, ...controls]), centre: game }),
};

const gameWithSidebar = new BorderLayout({
  west: new BorderLayout({ north: new FlowLayout(readings), south: caption }),
  centre: playfield,
  over: ending,
  south: tape,
});

/** The same for a square field in a wide window, which has width to spare and no height. */
export const SIDEBAR_ARRANGEMENTS: Arrangements = {
  border: new BorderLayout({ centre: gameWithSidebar, south: new FlowLayout(controls) }),
  flow: new BorderLayout({ north: new FlowLayout(controls), centre: gameWithSidebar }),
};
