import { AREA } from './area';
import type { Rail } from './box';
import { Peg, Plank, type PegKind } from './obstacles';
import { BARE_STAGE, type BoxballStage } from './stage';
import { Wind } from './wind';

function stage(name: string, greeting: string, parts: Partial<BoxballStage>): BoxballStage {
  return { ...BARE_STAGE, name, greeting, ...parts };
}

function rail(speed: number, from = 0, to = AREA.width): Rail {
  return { from, to, speed };
}

function spots(...centres: number[]): Rail {
  return { ...BARE_STAGE.rail, spots: centres };
}

function row(kind: PegKind, y: number, xs: readonly number[]): Peg[] {
  return xs.map((x) => new Peg(kind, { x, y }));
}

function plank(highX: number, highY: number, lowX: number, lowY: number): Plank {
  return new Plank({ x: highX, y: highY }, { x: lowX, y: lowY });
}

function swinging(y: number, xs: readonly number[], phase: number): Peg[] {
  const orbit = { radiusX: 44, radiusY: 0, seconds: 4, phase };
  return xs.map((x) => new Peg('coconut', { x, y }, orbit));
}

function wheel(hubX: number, hubY: number, radius: number, cars: number): Peg[] {
  return Array.from({ length: cars }, (_, car) => {
    const orbit = { radiusX: radius, radiusY: radius, seconds: 9, phase: car / cars };
    return new Peg('coconut', { x: hubX, y: hubY }, orbit);
  });
}

/** The stages of `arcade`, in order. */
export const STAGES: readonly BoxballStage[] = [
  stage('Roll Up', 'Aim ahead of the box', { rail: rail(35) }),
  stage('Sea Breeze', 'Let the wind carry it', {
    rail: rail(0, 80),
    winds: [new Wind(190, 320, 110)],
  }),
  stage('Coconut Shy', 'Glance off a coconut', {
    rail: spots(70, 135, 200, 265, 330),
    obstacles: row('coconut', 215, [70, 135, 200, 265, 330]),
  }),
  stage('The Funnel', 'Timing is everything', {
    rail: rail(45, 90, 310),
    obstacles: [plank(4, 195, 176, 290), plank(396, 195, 224, 290)],
  }),
  stage('Crosswinds', 'Left, then right', {
    rail: rail(35, 40, 380),
    winds: [new Wind(175, 250, -170), new Wind(260, 335, 170)],
  }),
  stage('Under the Awning', 'Blow it under the roof', {
    rail: spots(230, 265, 300),
    winds: [new Wind(228, 358, 240)],
    obstacles: [plank(396, 175, 215, 220)],
  }),
  stage('Drum Roll', 'Bank it off a drum', {
    rail: spots(106, 200, 294),
    obstacles: row('drum', 250, [106, 200, 294]),
  }),
  stage('Weathervane', 'The wind keeps turning', {
    winds: [new Wind(185, 325, 150, 7)],
  }),
  stage('Helter-Skelter', 'The long way down', {
    rail: rail(50, 100, 340),
    obstacles: [plank(4, 180, 200, 240), plank(396, 215, 190, 310)],
  }),
  stage('Shooting Gallery', 'Wait for a gap', {
    obstacles: [...swinging(215, [90, 200, 310], 0), ...swinging(285, [145, 255], 0.5)],
  }),
  stage('Pinboard', 'Follow the dots', {
    rail: spots(72, 136, 200, 264, 328),
    obstacles: [
      ...row('pin', 200, [40, 104, 168, 232, 296, 360]),
      ...row('pin', 250, [72, 136, 200, 264, 328]),
      ...row('pin', 300, [40, 104, 168, 232, 296, 360]),
    ],
  }),
  stage('Runaway Train', 'Catch it as it turns', {
    rail: rail(130),
    obstacles: [plank(200, 255, 105, 305), plank(200, 255, 295, 305)],
  }),
  stage('Big Wheel', 'Between the cars', {
    rail: rail(45, 70, 330),
    obstacles: wheel(200, 255, 66, 5),
  }),
  stage('Thunderstorm', 'Two winds, never still', {
    rail: rail(65),
    winds: [new Wind(175, 250, 200, 5), new Wind(260, 335, -200, 8)],
    obstacles: row('pin', 255, [100, 200, 300]),
  }),
  stage('Grand Finale', 'Everything at once!', {
    rail: rail(85),
    winds: [new Wind(170, 215, 190, 6)],
    obstacles: [
      ...row('drum', 265, [62, 338]),
      ...wheel(200, 275, 42, 3),
      ...row('pin', 320, [120, 280]),
    ],
  }),
];
