import { TAU } from '../../../../shared/engine/maths';
import { FIELD, POND } from '../../../../shared/games/fishing/pond';
import {
  at,
  disc,
  downwards,
  faintly,
  fill,
  glow,
  oval,
  ring,
  stroke,
} from '../../../drawing/paint';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { INK } from './shore';
import { HORIZON, SUN } from './sky';

const BUBBLE_RADIUS = 5;
const BUBBLE = new Sprite({ width: 12, height: 12 }, (brush) => {
  disc(brush, 0, 0, BUBBLE_RADIUS, '#c8f6ff22');
  ring(brush, 0, 0, BUBBLE_RADIUS, '#d5f8ffaa', 1);
  disc(brush, 1.6, -1.8, 1.3, '#ffffffdd');
});
const FIREFLY = new Sprite({ width: 16, height: 16 }, (brush) => {
  glow(brush, 0, 0, 8, '#e9ff8a', 0.8);
  disc(brush, 0, 0, 1.2, '#fdffd9');
});

const VENTS = [
  { x: 262, y: 570 },
  { x: 610, y: 540 },
  { x: 812, y: 574 },
];
const REEDS = [20, 33, 186, 199, 912, 926, 941, 958, 972];
const GLIMMERS = [
  [470, 14],
  [628, 20],
  [770, 12],
] as const;

/** Draws one bubble. */
export function drawBubble(brush: Brush, x: number, y: number, radius: number): void {
  at(brush, x, y, () => BUBBLE.draw(brush, 0, 0), radius / BUBBLE_RADIUS);
}

/** Draws all the small life of the place: birds, fireflies, reeds, ripples, light and bubbles. */
export function drawAmbience(brush: Brush, seconds: number): void {
  drawBirds(brush, seconds);
  drawGlitter(brush, seconds);
  drawGlimmers(brush, seconds);
  drawSurface(brush, seconds);
  drawReeds(brush, seconds);
  drawFireflies(brush, seconds);
  VENTS.forEach(({ x, y }, vent) => {
    for (let index = 0; index < 5; index++) {
      const risen = (seconds * (0.1 + vent * 0.013) + index * index * 0.043 + vent * 0.37) % 1;
      const drift = Math.sin(risen * 16 + index * 2) * (3 + 7 * risen);
      const radius = (1.6 + (index % 3)) * Math.min(1 + risen * 0.6, risen * 20);
      drawBubble(brush, x + drift, y + (POND.y + 6 - y) * risen, radius);
    }
  });
}

function drawBirds(brush: Brush, seconds: number): void {
  const lead = ((seconds * 17 + 640) % (FIELD.width + 400)) - 100;
  let flock = '';
  for (let bird = 0; bird < 5; bird++) {
    const rank = Math.ceil(bird / 2);
    const [x, y] = [
      lead - rank * 21 - bird * 2,
      104 + (bird % 2 ? -8 : 9) * rank + 5 * Math.sin(seconds * 0.4 + bird),
    ];
    const flap = 3.2 * Math.sin(seconds * 5 + bird * 1.3);
    flock += `M${x - 7} ${y - flap}Q${x - 3} ${y - 3} ${x} ${y}Q${x + 3} ${y - 3} ${x + 7} ${y - flap}`;
  }
  stroke(brush, flock, '#2b1a4a', 1.5);
}

function drawGlitter(brush: Brush, seconds: number): void {
  brush.fillStyle = '#fff3c8cc';
  for (let row = 0; row < 8; row++) {
    const width = (26 + row * 7) * (0.7 + 0.3 * Math.sin(seconds * 1.3 + row * 2.4));
    const x = SUN.x + Math.sin(seconds * 0.8 + row * 1.9) * (3 + row * 1.8);
    brush.fillRect(x - width / 2, HORIZON + 3 + row * 3.2, width, 1.2);
  }
}

// Narrow shafts that wander among the painted ones.
function drawGlimmers(brush: Brush, seconds: number): void {
  const reach = 190;
  const light = downwards(brush, POND.y, POND.y + reach, ['#fff2cc26', '#fff2cc00']);
  for (const [home, width] of GLIMMERS) {
    const x = home + 26 * Math.sin(seconds * 0.23 + home);
    const foot = x + (x - SUN.x) * 0.24 - 17;
    const shaft = `M${x} ${POND.y}h${width}L${foot + width * 1.4} ${POND.y + reach}h${-width * 1.8}Z`;
    faintly(brush, 0.6 + 0.4 * Math.sin(seconds * 0.6 + home), () => fill(brush, shaft, light));
  }
}

function drawSurface(brush: Brush, seconds: number): void {
  const swell = (x: number): number =>
    POND.y - 1.6 + 1.1 * Math.sin(x * 0.045 + seconds * 1.4) + 0.6 * Math.sin(x * 0.019 - seconds);
  const [steps, crest] = [64, new Path2D()];
  for (let step = 0; step <= steps; step++) {
    const x = POND.x + (POND.width * step) / steps;
    crest.lineTo(x, swell(x));
  }
  for (let step = steps; step >= 0; step--) {
    const x = POND.x + (POND.width * step) / steps;
    crest.lineTo(x, swell(x + 24) + 3.6);
  }
  fill(brush, crest, '#b9ecd9');
}

function drawReeds(brush: Brush, seconds: number): void {
  for (const x of REEDS) {
    const [height, foot] = [30 + ((x * 7) % 23), POND.y - 3];
    const lean = 3 * Math.sin(seconds * 0.9 + x * 0.05) + ((x % 5) - 2) * 2;
    const stem = `M${x - 1} ${foot}q0 ${-height / 2} ${lean + 1} ${-height - 9}Q${x + 1} ${foot - height / 2} ${x + 1} ${foot}
      q2 ${-height * 0.5} ${11 + lean} ${-height * 0.66}q-8 ${height * 0.2} ${-8.5 - lean} ${height * 0.66}Z`;
    fill(brush, stem, INK);
    oval(brush, x + lean * 0.7, foot - height + 3, 2.1, 6, INK);
  }
}

function drawFireflies(brush: Brush, seconds: number): void {
  for (let index = 0; index < 10; index++) {
    const home = index % 2 ? 20 + index * 22 : 1010 - index * 16;
    const x = home + 20 * Math.sin(seconds * 0.37 + index * 2.1);
    const y = 222 + 22 * Math.sin(seconds * 0.29 + index * TAU * 0.38);
    faintly(brush, 0.5 + 0.6 * Math.sin(seconds * 1.1 + index * 1.7), () =>
      FIREFLY.draw(brush, x, y),
    );
  }
}
