import type { Level, LevelFormat } from '../../engine/level';
import {
  readChildren,
  readChoice,
  readNumber,
  readNumbers,
  withAttributes,
  type LevelElement,
  type LevelNode,
} from '../../engine/level-element';
import { toTitle } from '../../text/title';
import { msg } from '../../text/translate';
import { isCleared } from './arcade';
import type { Rail } from './box';
import {
  BARE_LEVEL,
  MOST_PARTS,
  RANGES,
  type BoxballLevel,
  type PegSpec,
  type PlankSpec,
} from './level';
import { errorsOf, warningsOf } from './level-checks';
import { PEG_KIND_NAMES } from './obstacles';
import { STAGES } from './stages';
import type { BoxballState } from './state';
import type { WindSpec } from './wind';

/** The greeting of a level that has none of its own. */
export const GREETING = msg('Three in the box!');

/** How many letters fit on the sign. */
export const GREETING_LIMIT = 26;

const BLANK: BoxballLevel = { ...BARE_LEVEL, name: 'New level', greeting: GREETING };

/** A level is a `<box>`, and any `<wind>`s, `<peg>`s and `<plank>`s. */
export const BOXBALL_LEVELS: LevelFormat<BoxballLevel, BoxballState> = {
  sample: {
    ...BLANK,
    name: msg('Sideshow'),
    rail: { from: 60, to: 340, speed: 30 },
    winds: [{ top: 175, bottom: 215, strength: 90, gustSeconds: 6 }],
    pegs: [
      { kind: 'drum', x: 330, y: 270 },
      { kind: 'coconut', x: 215, y: 250, orbit: { radiusX: 30, radiusY: 0, seconds: 4, phase: 0 } },
      { kind: 'pin', x: 160, y: 320 },
      { kind: 'pin', x: 250, y: 320 },
    ],
    planks: [{ from: { x: 4, y: 230 }, to: { x: 110, y: 275 } }],
  },
  blank: BLANK,
  builtIn: STAGES,
  read,
  write: (level) => ({
    ...withAttributes({ greeting: toGreeting(level.greeting) }),
    ...writeParts(level),
  }),
  errors: errorsOf,
  warnings: warningsOf,
  essence: (level) => JSON.stringify(writeParts(level)),
  isCleared,
};

function read(element: LevelElement, credits: Level): BoxballLevel {
  const box = element.child('box');
  return {
    ...credits,
    greeting: toGreeting(element.attribute('greeting') ?? ''),
    rail: box ? readRail(box) : BLANK.rail,
    winds: readChildren(element, 'wind', MOST_PARTS.winds).map(readWind),
    pegs: readChildren(element, 'peg', MOST_PARTS.pegs).map(readPeg),
    planks: readChildren(element, 'plank', MOST_PARTS.planks).map(readPlank),
  };
}

function toGreeting(text: string): string {
  return toTitle(text, GREETING_LIMIT) || GREETING;
}

function readRail(element: LevelElement): Rail {
  const spots = readNumbers(element, 'spots', RANGES.x);
  return {
    from: readNumber(element, 'from', RANGES.x, BLANK.rail.from),
    to: readNumber(element, 'to', RANGES.x, BLANK.rail.to),
    speed: readNumber(element, 'speed', RANGES.boxSpeed, 0),
    ...(spots.length > 0 && { spots }),
  };
}

function readWind(element: LevelElement): WindSpec {
  const gustSeconds = readNumber(element, 'gust', RANGES.seconds, 0);
  return {
    top: readNumber(element, 'top', RANGES.y),
    bottom: readNumber(element, 'bottom', RANGES.y),
    strength: readNumber(element, 'strength', RANGES.windStrength),
    ...(gustSeconds > 0 && { gustSeconds }),
  };
}

function readPeg(element: LevelElement): PegSpec {
  const peg = {
    kind: readChoice(element, 'kind', PEG_KIND_NAMES),
    x: readNumber(element, 'x', RANGES.x),
    y: readNumber(element, 'y', RANGES.y),
  };
  const path = element.child('orbit');
  if (!path) return peg;
  const orbit = {
    radiusX: readNumber(path, 'across', RANGES.orbitRadius),
    radiusY: readNumber(path, 'down', RANGES.orbitRadius, 0),
    seconds: readNumber(path, 'seconds', RANGES.seconds),
    phase: readNumber(path, 'phase', RANGES.phase, 0),
  };
  return { ...peg, orbit };
}

function readPlank(element: LevelElement): PlankSpec {
  return {
    from: { x: readNumber(element, 'x1', RANGES.x), y: readNumber(element, 'y1', RANGES.y) },
    to: { x: readNumber(element, 'x2', RANGES.x), y: readNumber(element, 'y2', RANGES.y) },
  };
}

function writeParts({ rail, winds, pegs, planks }: BoxballLevel): LevelNode {
  const { from, to, speed, spots } = rail;
  return {
    box: withAttributes({ from, to, speed, spots: spots?.join(' ') }),
    wind: winds.map(({ top, bottom, strength, gustSeconds }) =>
      withAttributes({ top, bottom, strength, gust: gustSeconds }),
    ),
    peg: pegs.map(writePeg),
    plank: planks.map(({ from, to }) =>
      withAttributes({ x1: from.x, y1: from.y, x2: to.x, y2: to.y }),
    ),
  };
}

function writePeg({ kind, x, y, orbit }: PegSpec): LevelNode {
  const peg = withAttributes({ kind, x, y });
  if (!orbit) return peg;
  const { radiusX, radiusY, seconds, phase } = orbit;
  return { ...peg, orbit: withAttributes({ across: radiusX, down: radiusY, seconds, phase }) };
}
