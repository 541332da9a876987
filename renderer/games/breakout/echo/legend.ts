import { at, ring } from '../../../drawing/paint';
import type { Sprite } from '../../../drawing/sprite';
import type { LegendEntry } from '../../game-view';
import { PLAIN } from '../balls';
import {
  beamSprite,
  bellSprites,
  CRADLE,
  glassSprite,
  plateSprites,
  POST,
  PRISM,
  STEEL,
  wetBrickSprite,
} from './fixture-art';
import { liveHull } from './paddles';

/** Explains all that stands in the court. */
export const ECHO_LEGEND: readonly LegendEntry[] = [
  entry('Paddle', 'Its middle sends a ball straight up, and its ends aslant', 0.45, liveHull(0)),
  entry('Cradle', 'Drops its ball when its dial runs out', 0.85, CRADLE, PLAIN.sprite),
  {
    section: 'The court',
    name: 'Ring',
    meaning: 'A ball lands here when the ring closes. A number means that an echo has it',
    draw: (brush) => ring(brush, 0, 0, 12, '#fff', 2),
  },
  entry(
    'Glass',
    'A ball flies through it, and the whole pane falls. Break it all',
    1,
    glassSprite('green'),
  ),
  entry(
    'Wet glass',
    'Mends a second and a half after a ball has left it',
    1,
    wetBrickSprite('blue'),
  ),
  entry('Steel', 'Turns a ball. Paddles pass under it', 1, STEEL),
  entry('Post', 'Stops paddles. Selves take turns on either side', 0.38, POST),
  entry('Beam', 'Burns a ball, unless it is lifted', 1, beamSprite(0)),
  entry(
    'Plate',
    'Lifts the beams with its sign while a paddle is over it',
    1,
    plateSprites(0).resting,
  ),
  entry('Bell', 'Lifts the beams with its sign for two seconds', 0.8, bellSprites(1).resting),
  entry('Prism', 'Makes three balls of one, each time', 0.75, PRISM),
];

function entry(name: string, meaning: string, scale: number, ...sprites: Sprite[]): LegendEntry {
  return {
    section: 'The court',
    name,
    meaning,
    draw: (brush) =>
      at(brush, 0, 0, () => sprites.forEach((each) => each.draw(brush, 0, 0)), scale),
  };
}
