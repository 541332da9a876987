import { msg } from '../../text/translate';
import { AREA } from './area';
import type { Rail } from './box';
import { BARE_LEVEL, type BoxballLevel, type PegSpec, type PlankSpec } from './level';
import type { PegKind } from './obstacles';
import type { WindSpec } from './wind';

function stage(name: string, greeting: string, parts: Partial<BoxballLevel>): BoxballLevel {
  return { ...BARE_LEVEL, name, greeting, ...parts };
}

function rail(speed: number, from = 0, to = AREA.width): Rail {
  return { from, to, speed };
}

function spots(...centres: number[]): Rail {
  return { ...BARE_LEVEL.rail, spots: centres };
}

function wind(top: number, bottom: number, strength: number, gustSeconds?: number): WindSpec {
  return { top, bottom, strength, ...(gustSeconds && { gustSeconds }) };
}

function row(kind: PegKind, y: number, xs: readonly number[]): PegSpec[] {
  return xs.map((x) => ({ kind, x, y }));
}

function plank(highX: number, highY: number, lowX: number, lowY: number): PlankSpec {
  return { from: { x: highX, y: highY }, to: { x: lowX, y: lowY } };
}

function swinging(y: number, xs: readonly number[], phase: number): PegSpec[] {
  const orbit = { radiusX: 44, radiusY: 0, seconds: 4, phase };
  return xs.map((x) => ({ kind: 'coconut', x, y, orbit }));
}

function wheel(hubX: number, hubY: number, radius: number, cars: number): PegSpec[] {
  return Array.from({ length: cars }, (_, car) => {
    const orbit = { radiusX: radius, radiusY: radius, seconds: 9, phase: car / cars };
    return { kind: 'coconut', x: hubX, y: hubY, orbit };
  });
}

/** The stages of `arcade`, in order. */
export const STAGES: readonly BoxballLevel[] = [
  // Translators: A funfair’s cry, “Step right up”. Each stage has a name and a sign of about 26 letters.
  stage(msg('Roll Up'), msg('Aim ahead of the box'), { rail: rail(35) }),
  stage(msg('Sea Breeze'), msg('Let the wind carry it'), {
    rail: rail(0, 80),
    winds: [wind(190, 320, 110)],
  }),
  // Translators: A funfair stall where balls are thrown at coconuts.
  stage(msg('Coconut Shy'), msg('Glance off a coconut'), {
    rail: spots(70, 135, 200, 265, 330),
    pegs: row('coconut', 215, [70, 135, 200, 265, 330]),
  }),
  stage(msg('The Funnel'), msg('Timing is everything'), {
    rail: rail(45, 90, 310),
    planks: [plank(4, 195, 176, 290), plank(396, 195, 224, 290)],
  }),
  stage(msg('Crosswinds'), msg('Left, then right'), {
    rail: rail(35, 40, 380),
    winds: [wind(175, 250, -170), wind(260, 335, 170)],
  }),
  stage(msg('Under the Awning'), msg('Blow it under the roof'), {
    rail: spots(230, 265, 300),
    winds: [wind(228, 358, 240)],
    planks: [plank(396, 175, 215, 220)],
  }),
  // Translators: A stage’s name. To bank a ball is to bounce it.
  stage(msg('Drum Roll'), msg('Bank it off a drum'), {
    rail: spots(106, 200, 294),
    pegs: row('drum', 250, [106, 200, 294]),
  }),
  stage(msg('Weathervane'), msg('The wind keeps turning'), {
    winds: [wind(185, 325, 150, 7)],
  }),
  // Translators: A funfair’s spiral slide.
  stage(msg('Helter-Skelter'), msg('The long way down'), {
    rail: rail(50, 100, 340),
    planks: [plank(4, 180, 200, 240), plank(396, 215, 190, 310)],
  }),
  stage(msg('Shooting Gallery'), msg('Wait for a gap'), {
    pegs: [...swinging(215, [90, 200, 310], 0), ...swinging(285, [145, 255], 0.5)],
  }),
  stage(msg('Pinboard'), msg('Follow the dots'), {
    rail: spots(72, 136, 200, 264, 328),
    pegs: [
      ...row('pin', 200, [40, 104, 168, 232, 296, 360]),
      ...row('pin', 250, [72, 136, 200, 264, 328]),
      ...row('pin', 300, [40, 104, 168, 232, 296, 360]),
    ],
  }),
  stage(msg('Runaway Train'), msg('Catch it as it turns'), {
    rail: rail(130),
    planks: [plank(200, 255, 105, 305), plank(200, 255, 295, 305)],
  }),
  stage(msg('Big Wheel'), msg('Between the cars'), {
    rail: rail(45, 70, 330),
    pegs: wheel(200, 255, 66, 5),
  }),
  stage(msg('Thunderstorm'), msg('Two winds, never still'), {
    rail: rail(65),
    winds: [wind(175, 250, 200, 5), wind(260, 335, -200, 8)],
    pegs: row('pin', 255, [100, 200, 300]),
  }),
  stage(msg('Grand Finale'), msg('Everything at once!'), {
    rail: rail(85),
    winds: [wind(170, 215, 190, 6)],
    pegs: [
      ...row('drum', 265, [62, 338]),
      ...wheel(200, 275, 42, 3),
      ...row('pin', 320, [120, 280]),
    ],
  }),
];
