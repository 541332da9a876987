import { msg } from '../../../../shared/text/translate';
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
  entry(
    msg('Paddle'),
    msg('The middle of a paddle sends a ball straight up. Its ends send the ball at a slant.'),
    0.45,
    liveHull(0),
  ),
  entry(
    msg('Cradle'),
    msg('A cradle drops its ball when its dial runs out.'),
    0.85,
    CRADLE,
    PLAIN.sprite,
  ),
  {
    section: msg('The court'),
    name: msg('Ring'),
    meaning: msg(
      'A ball lands here when the ring closes. A number means that an echo will return the ball.',
    ),
    draw: (brush) => ring(brush, 0, 0, 12, '#fff', 2),
  },
  entry(
    msg('Glass'),
    msg('A ball flies through glass, and the whole pane falls. Break all the glass to win.'),
    1,
    glassSprite('green'),
  ),
  entry(
    msg('Wet glass'),
    msg('Wet glass mends a second and a half after a ball has left it.'),
    1,
    wetBrickSprite('blue'),
  ),
  entry(msg('Steel'), msg('A ball bounces off steel. Paddles pass under it.'), 1, STEEL),
  entry(
    msg('Post'),
    msg('A post stops paddles. Your selves begin on each side of it in turn.'),
    0.38,
    POST,
  ),
  entry(msg('Beam'), msg('A beam burns any ball that touches it.'), 1, beamSprite(0)),
  entry(
    msg('Plate'),
    msg('A paddle over a plate switches off the beams that have its sign.'),
    1,
    plateSprites(0).resting,
  ),
  entry(
    msg('Bell'),
    msg('A bell switches off the beams that have its sign for two seconds.'),
    0.8,
    bellSprites(1).resting,
  ),
  entry(msg('Prism'), msg('A prism splits a ball into three balls.'), 0.75, PRISM),
];

function entry(name: string, meaning: string, scale: number, ...sprites: Sprite[]): LegendEntry {
  return {
    section: msg('The court'),
    name,
    meaning,
    draw: (brush) =>
      at(brush, 0, 0, () => sprites.forEach((each) => each.draw(brush, 0, 0)), scale),
  };
}
