import { TILE_UNITS } from '../../../../shared/games/breakout/echo/grid';
import { CELL } from '../../../../shared/games/breakout/court';
import type { Tint } from '../../../../shared/games/breakout/brick';
import { itemAt } from '../../../../shared/engine/item-at';
import { cached } from '../../../drawing/cached';
import { at, disc, downwards, fill, ring, stroke, withHalo, within } from '../../../drawing/paint';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { brickSprite } from '../brick-art';
import { INK, shade } from '../palette';

const SIZE = { width: TILE_UNITS + 20, height: TILE_UNITS + 20 };
const EDGE = TILE_UNITS / 2;
const METAL = ['#c9d2e3', '#7f8aa3', '#566078', '#7a859e'];

/** Each circuit has a sign and a line of its own, so that none is told by colour alone. */
const CIRCUIT_LOOKS = [
  { tint: 'red', sign: 'M0-4.5l4.5 8h-9Z', line: `M${-EDGE} 0H${EDGE}` },
  {
    tint: 'yellow',
    sign: 'M-3.6-3.6h7.2v7.2h-7.2Z',
    line: `M${-EDGE} 0l5.75-4 11.5 8 11.5-8 11.5 8 5.75-4`,
  },
] as const;

/** The colour of a circuit's beams, plates and bells. */
export function circuitTint(circuit: number): Tint {
  return itemAt(CIRCUIT_LOOKS, circuit).tint;
}

/** One tile's length of a beam that burns. */
export const beamSprite = cached((circuit: number) => {
  const { tint, line } = itemAt(CIRCUIT_LOOKS, circuit);
  return new Sprite({ width: TILE_UNITS, height: 30 }, (brush) => {
    const haze = [0, 0.1, 0.42, 0.1, 0].map((alpha) => shade(tint, 55, alpha));
    brush.fillStyle = downwards(brush, -15, 15, haze);
    brush.fillRect(-EDGE, -15, TILE_UNITS, 30);
    stroke(brush, line, shade(tint, 60), 3.6);
    stroke(brush, line, shade(tint, 92), 1.3);
  });
});

/** The block at either end of a beam. */
export const emitterSprite = cached(
  (circuit: number) =>
    new Sprite(SIZE, (brush) => {
      const body = 'M-5-11h10q3 0 3 3v16q0 3-3 3h-10q-3 0-3-3v-16q0-3 3-3Z';
      fill(brush, body, INK);
      stroke(brush, body, shade(circuitTint(circuit), 62), 1.4);
      paintSign(brush, circuit, shade(circuitTint(circuit), 75));
    }),
);

/** A plate in the floor, at rest and pressed. */
export const plateSprites = cached((circuit: number) =>
  restingAndLit((brush, lit) => {
    const tint = circuitTint(circuit);
    const body = 'M-19-7h38l4 15h-46Z';
    const face = downwards(brush, -7, 8, [shade(tint, lit ? 78 : 30), shade(tint, lit ? 55 : 14)]);
    withHalo(brush, shade(tint, 58), lit ? 10 : 5, () => fill(brush, body, face));
    stroke(brush, body, shade(tint, lit ? 90 : 62), 1.4);
    at(brush, 0, 0.5, () => paintSign(brush, circuit, lit ? INK : shade(tint, 75)));
  }),
);

/** A bell, silent and ringing. */
export const bellSprites = cached((circuit: number) =>
  restingAndLit((brush, lit) => {
    const tint = circuitTint(circuit);
    const body = 'M0-15q10 0 10 12q0 8 5 12v2h-30v-2q5-4 5-12q0-12 10-12Z';
    const face = downwards(brush, -15, 11, [
      shade(tint, lit ? 88 : 66),
      shade(tint, lit ? 60 : 38),
    ]);
    disc(brush, 0, 13, 3.4, shade(tint, 80));
    ring(brush, 0, -16.5, 2.2, shade(tint, 80), 1.4);
    withHalo(brush, shade(tint, 58), lit ? 10 : 5, () => fill(brush, body, face));
    stroke(brush, body, shade(tint, 88), 1);
    paintSign(brush, circuit, INK);
  }),
);

/** A crystal, with the colours that it splits light into. */
export const PRISM = new Sprite(SIZE, (brush) => {
  const body = 'M0-19L18 0 0 19-18 0Z';
  withHalo(brush, '#cfe4ff', 10, () => fill(brush, body, INK));
  fill(brush, 'M0-19V0h-18Z', shade('cyan', 78, 0.9));
  fill(brush, 'M0-19V0h18Z', shade('violet', 74, 0.9));
  fill(brush, 'M0 19V0h-18Z', shade('green', 62, 0.85));
  fill(brush, 'M0 19V0h18Z', shade('pink', 62, 0.85));
  fill(brush, 'M0-9L8.5 0 0 9-8.5 0Z', '#ffffffb8');
  stroke(brush, body, '#fff', 1.2);
});

/** The claw that holds a ball until its time. */
export const CRADLE = new Sprite(SIZE, (brush) => {
  const claw = 'M-9 12A15 15 0 1 1 9 12';
  stroke(brush, claw, INK, 6.5);
  stroke(brush, claw, downwards(brush, -15, 12, METAL), 4);
});

/** A post between two bays of the floor. It reaches from the last row of tiles out of the picture. */
export const POST = new Sprite({ width: TILE_UNITS, height: 82 }, (brush) => {
  const body = 'M-21.5-39h43v80h-43Z';
  fill(brush, body, downwards(brush, -39, 41, ['#7f8aa3', '#39415a', '#1c2133']));
  within(brush, 'M-21.5-5h43v24h-43Z', () => {
    fill(brush, body, INK);
    stroke(brush, 'M-36 22l30-30M-20 22l30-30M-4 22l30-30M12 22l30-30', shade('yellow', 58), 5.5);
  });
  for (const x of [-16, 16]) disc(brush, x, -32, 1.4, '#2a3044');
  stroke(brush, body, '#e4eaf699', 0.8);
});

/** A brick of steel. Two bricks fill a tile. */
export const STEEL = brickSprite({ kind: 'steel', tint: 'white', damage: 0, ...CELL });

/** A brick of plain glass. */
export function glassSprite(tint: Tint): Sprite {
  return brickSprite({ kind: 'glass', tint, damage: 0, ...CELL });
}

/** A brick of glass that mends: wet, with drips. */
export const wetBrickSprite = cached(
  (tint: Tint) =>
    new Sprite({ width: CELL.width + 12, height: CELL.height + 12 }, (brush) => {
      glassSprite(tint).draw(brush, 0, 0);
      const drips =
        'M-19-10h38q2.5 0 2.5 3v1q-4 0-4 4a2 2 0 0 1-4 0q0-3-3-3t-3 8a2.4 2.4 0 0 1-4.8 0q0-8-4-8t-4 3a2 2 0 0 1-4 0q0-3-2.5-3t-2.5 6a2.2 2.2 0 0 1-4.4 0q0-7-2.8-7v-1q0-3 2.5-3Z';
      stroke(brush, drips, shade(tint, 25, 0.7), 1.6);
      fill(brush, drips, shade(tint, 90));
    }),
);

function restingAndLit(
  paint: (brush: Brush, lit: boolean) => void,
): Record<'resting' | 'lit', Sprite> {
  return {
    resting: new Sprite(SIZE, (brush) => paint(brush, false)),
    lit: new Sprite(SIZE, (brush) => paint(brush, true)),
  };
}

function paintSign(brush: Brush, circuit: number, colour: string): void {
  fill(brush, itemAt(CIRCUIT_LOOKS, circuit).sign, colour);
}
