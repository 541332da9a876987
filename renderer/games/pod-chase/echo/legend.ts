import { ORIGIN } from '../../../../shared/engine/geometry';
import type { PodKind } from '../../../../shared/games/pod-chase/echo/stage';
import { msg } from '../../../../shared/text/translate';
import type { Brush, LegendEntry } from '../../game-view';
import { INK } from '../chart';
import { entry } from '../legend';
import { drawPane, drawStart } from './backdrop';
import { drawDoor, drawPlate } from './circuit-art';
import { drawCrate } from './crate-art';
import { drawFog, drawHourglass, drawIce } from './tile-art';
import { drawBrackets } from './intentions';
import { drawMasonrySample } from './masonry';
import { drawNet } from './pieces';
import { drawPod } from './pod-art';
import { drawTab } from './turn-tabs';

function pod(kind: PodKind, name: string, meaning: string): LegendEntry {
  return entry(msg('Pods'), name, meaning, 0.62, (brush) =>
    drawPod(brush, { direction: null, kind, order: 1 }, ORIGIN),
  );
}

function square(name: string, meaning: string, paint: (brush: Brush) => void): LegendEntry {
  return entry(msg('Squares'), name, meaning, 0.52, paint);
}

/** The pods and squares of the echo stages. */
export const ECHO_LEGEND: readonly LegendEntry[] = [
  entry(
    msg('Selves'),
    msg('Net'),
    msg('On some stages, two selves in a row or column catch every pod between them.'),
    1,
    (brush) => drawNet(brush, { x: -24, y: 0 }, { x: 24, y: 0 }),
  ),
  pod(
    'plain',
    msg('Pod'),
    msg('Step onto a pod to catch it. A pod with a tail flies, and bounces off walls.'),
  ),
  entry(
    msg('Pods'),
    msg('Turn number'),
    msg('A pod or an echo of this colour comes to the square in this turn.'),
    1,
    (brush) => drawTab(brush, ORIGIN, { turn: 4, colour: INK.gold }, 20),
  ),
  pod('twin', msg('Twin'), msg('You must catch all the twins in the same turn.')),
  pod(
    'shy',
    msg('Shy pod'),
    msg('A shy pod darts away when you step on it. Another self in its path catches it.'),
  ),
  pod('heavy', msg('Heavy pod'), msg('Two selves must stand on a heavy pod to catch it.')),
  pod('numbered', msg('Numbered pod'), msg('Catch these pods in order, one in each turn.')),
  square(msg('Floor'), msg('Only pods can cross the open sky between floors.'), drawPane),
  square(
    msg('Brick walls'),
    msg('Here selves are solid. Keep out of the way of your echoes.'),
    drawMasonrySample,
  ),
  square(
    msg('Start'),
    msg('Every self begins here. Solid selves can share only this square.'),
    drawStart,
  ),
  square(
    msg('Crate'),
    msg('Walk into a crate to push it. An echo pushes any crate in its way.'),
    (brush) => drawCrate(brush, 'crate', ORIGIN),
  ),
  square(
    msg('Stone'),
    msg('A stone is pushed like a crate, and stays where the last loop left it.'),
    (brush) => drawCrate(brush, 'stone', ORIGIN),
  ),
  square(
    msg('Paradox'),
    msg('An echo cannot do what it did. Red corners warn you one turn before.'),
    (brush) => drawBrackets(brush, ORIGIN),
  ),
  square(
    msg('Plate'),
    msg('A self or a crate on a plate works the gates and shutters of its letter.'),
    (brush) => drawPlate(brush, 0, 0),
  ),
  square(msg('Gate'), msg('A gate is open while its plate is held down.'), (brush) =>
    drawDoor(brush, 'gate', 0, 1),
  ),
  square(msg('Shutter'), msg('A shutter is closed while its plate is held down.'), (brush) =>
    drawDoor(brush, 'shutter', 0, 1),
  ),
  square(msg('Hourglass'), msg('No pod flies while a self stands on the hourglass.'), (brush) =>
    drawHourglass(brush, 0),
  ),
  square(
    msg('Fog'),
    msg(
      'An echo outside the fog lights all fog within two squares. You can only enter fog that is lit.',
    ),
    drawFog,
  ),
  square(msg('Ice'), msg('Ice breaks when you step off it and leave it empty.'), drawIce),
];
