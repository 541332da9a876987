import { ORIGIN } from '../../../../shared/engine/geometry';
import type { PodKind } from '../../../../shared/games/pod-chase/echo/stage';
import type { Brush, LegendEntry } from '../../game-view';
import { INK } from '../chart';
import { entry } from '../legend';
import { drawPane, drawStart } from './backdrop';
import { drawDoor, drawPlate } from './circuit-art';
import { drawCrate } from './crate-art';
import { drawFog, drawHourglass, drawIce } from './fittings';
import { drawBrackets } from './intentions';
import { drawMasonrySample } from './masonry';
import { drawNet } from './pieces';
import { drawPod } from './pod-art';
import { drawTab } from './turn-tabs';

function pod(kind: PodKind, name: string, meaning: string): LegendEntry {
  return entry('Pods', name, meaning, 0.62, (brush) =>
    drawPod(brush, { direction: null, kind, order: 1 }, ORIGIN),
  );
}

function square(name: string, meaning: string, paint: (brush: Brush) => void): LegendEntry {
  return entry('Squares', name, meaning, 0.52, paint);
}

/** The pods and squares of the echo stages. */
export const ECHO_LEGEND: readonly LegendEntry[] = [
  entry('Selves', 'Net', 'On some stages, two selves in line catch all between them.', 1, (brush) =>
    drawNet(brush, { x: -24, y: 0 }, { x: 24, y: 0 }),
  ),
  pod('plain', 'Pod', 'Land where it lands. One with a tail flies, and bounces off walls.'),
  entry('Pods', 'Course', 'The turn in which a pod comes to this square.', 1, (brush) =>
    drawTab(brush, ORIGIN, { turn: 4, colour: INK.gold }, 20),
  ),
  pod('twin', 'Twin', 'All twins are caught in one turn, or none is.'),
  pod('shy', 'Shy pod', 'Darts on from your step, to a wall or to a self who catches it.'),
  pod('heavy', 'Heavy pod', 'Takes two selves on its square.'),
  pod('numbered', 'Numbered pod', 'Caught in order, one in a turn.'),
  square('Floor', 'Only pods can cross the open sky between floors.', drawPane),
  square(
    'Brick walls',
    'Here selves are solid. Keep out of the way of your echoes.',
    drawMasonrySample,
  ),
  square('Start', 'Every self begins here. Solid selves can share only this square.', drawStart),
  square('Crate', 'Walk into a crate to push it. An echo pushes any crate in its way.', (brush) =>
    drawCrate(brush, 'crate', ORIGIN),
  ),
  square(
    'Stone',
    'A stone is pushed like a crate, and stays where the last loop left it.',
    (brush) => drawCrate(brush, 'stone', ORIGIN),
  ),
  square(
    'Paradox',
    'An echo cannot do what it did. Red corners warn you one turn before.',
    (brush) => drawBrackets(brush, ORIGIN),
  ),
  square(
    'Plate',
    'A self or a crate on a plate works the gates and shutters of its letter.',
    (brush) => drawPlate(brush, 0, 0),
  ),
  square('Gate', 'Open while its plate is held.', (brush) => drawDoor(brush, 'gate', 0, 1)),
  square('Shutter', 'Closed while its plate is held.', (brush) => drawDoor(brush, 'shutter', 0, 1)),
  square('Hourglass', 'No pod moves while a self is on it.', (brush) => drawHourglass(brush, 0)),
  square('Fog', 'Can be entered within two squares of an echo that is clear of it.', drawFog),
  square('Ice', 'Gives way when it is left empty.', drawIce),
];
