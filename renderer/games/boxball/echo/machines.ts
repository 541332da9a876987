import { Dice } from '../../../../shared/engine/dice';
import { FRAMES_PER_SECOND } from '../../../../shared/engine/game';
import type { Point } from '../../../../shared/engine/geometry';
import { TAU } from '../../../../shared/engine/maths';
import { SPRING_WIDTH } from '../../../../shared/games/boxball/echo/ball';
import { gatePlank } from '../../../../shared/games/boxball/echo/cords';
import type { Cord, Fan, Gate } from '../../../../shared/games/boxball/echo/parts';
import { faintly, turnedAt } from '../../../drawing/paint';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { cutOut, traceDisc, fillTraced, PAPER, traceLine, strokeTraced } from '../paper';
import { drawArrow } from '../wind';
import { CORD_COLOURS, drawEmblem } from './emblems';

// What sends a ball another way.

const BLADES = 5;
const TURNS_PER_SECOND = 2.2;
const AREA_PER_ARROW = 1400;
const ARROW_RUN = 44;

const FAN_CAGE = new Sprite({ width: 60, height: 60 }, (brush) => {
  cutOut(brush, PAPER.cream, () => traceDisc(brush, 0, 0, 23), 2);
  strokeTraced(brush, PAPER.ink, 1.2, () => traceDisc(brush, 0, 0, 23));
});

/** A gate that has swung by a share of its way. */
export function drawGate(brush: Brush, gate: Gate, share: number): void {
  const trace = gateTrace(brush, gate, share);
  turnedAt(brush, 0, 2, 0, () => strokeTraced(brush, 'rgb(45 18 45 / 0.25)', 10, trace));
  strokeTraced(brush, PAPER.cream, 9.5, trace);
  strokeTraced(brush, CORD_COLOURS[gate.cord], 7, trace);
  drawEmblem(brush, gate.cord, gate.x, gate.y);
}

/** A pale copy of a gate, where it will be when its cord is pulled. */
export function paintGateShadow(brush: Brush, gate: Gate): void {
  const trace = gateTrace(brush, gate, 1);
  strokeTraced(brush, 'rgb(255 244 220 / 0.5)', 8, trace);
  brush.save();
  brush.setLineDash([3, 5]);
  strokeTraced(brush, CORD_COLOURS[gate.cord], 1.8, trace);
  brush.restore();
}

/** A fan about the origin, which has been running for some frames. */
export function drawFan(brush: Brush, cord: Cord, frames: number): void {
  FAN_CAGE.draw(brush, 0, 0);
  for (let blade = 0; blade < BLADES; blade++) {
    const turn = TAU * (blade / BLADES + (frames / FRAMES_PER_SECOND) * TURNS_PER_SECOND);
    turnedAt(brush, 0, 0, turn, () => {
      fillTraced(brush, CORD_COLOURS[cord], () => brush.ellipse(12, 0, 9, 5, 0.6, 0, TAU));
    });
  }
  drawEmblem(brush, cord, 0, 0);
}

/** The air that a fan moves: faint while it is off, and streaming as `strength` comes to 1. */
export function drawDraught(
  brush: Brush,
  { area, speed }: Fan,
  strength: number,
  frames: number,
): void {
  const { x, y, width, height } = area;
  faintly(brush, 0.55 + 0.45 * strength, () => {
    fillTraced(brush, 'rgb(225 242 255 / 0.6)', () => brush.roundRect(x, y, width, height, 10));
  });
  const dice = new Dice(x);
  const columns = Math.round(width / Math.sqrt(AREA_PER_ARROW));
  const rows = Math.round(height / Math.sqrt(AREA_PER_ARROW));
  for (let cell = 0; cell < columns * rows; cell++) {
    const across = ((cell % columns) + dice.between(0.4, 0.6)) / columns;
    const down = (Math.floor(cell / columns) + dice.between(0.3, 0.7)) / rows;
    const along = (dice.next() + frames / 24) % 1;
    const opacity = 0.5 * (1 - strength) + strength * Math.sin(along * Math.PI);
    turnedAt(brush, x + across * width, y + down * height, speed > 0 ? 0 : Math.PI, () => {
      faintly(brush, opacity, () => drawArrow(brush, (along - 0.5) * ARROW_RUN * strength, 0, 20));
    });
  }
}

/** A spring with its bed on the origin, leaning the way it throws, and stretched by some units. */
export function drawSpring(brush: Brush, velocity: Point, stretch: number): void {
  const half = SPRING_WIDTH / 2;
  const lean = Math.atan2(velocity.x, -velocity.y);
  const coil = (): void => {
    for (let bend = 0; bend <= 6; bend++) {
      brush.lineTo(bend % 2 === 0 ? -10 : 10, 4 - stretch + (bend * (22 + stretch)) / 6);
    }
  };
  strokeTraced(brush, PAPER.ink, 4.5, coil);
  strokeTraced(brush, PAPER.cream, 2.2, coil);
  fillTraced(brush, PAPER.darkWood, () => brush.roundRect(-18, 26, 36, 6, 2));
  turnedAt(brush, 0, 3 - stretch, lean * 0.35, () => {
    const bed = (): void => brush.roundRect(-half, -4, SPRING_WIDTH, 8, 4);
    fillTraced(brush, PAPER.pink, bed);
    strokeTraced(brush, PAPER.ink, 1.2, bed);
  });
  turnedAt(brush, 0, -6, lean - TAU / 4, () => drawArrow(brush, 17, 0, 22));
}

function gateTrace(brush: Brush, gate: Gate, share: number): () => void {
  const { high, low } = gatePlank(gate, share);
  return () => traceLine(brush, high.x, high.y, low.x, low.y);
}
