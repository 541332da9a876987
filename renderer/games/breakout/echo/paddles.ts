import { lerp } from '../../../../shared/engine/maths';
import { TILE_UNITS } from '../../../../shared/games/breakout/echo/grid';
import { ECHO_PADDLE_WIDTH } from '../../../../shared/games/breakout/echo/steering';
import { PADDLE_HEIGHT, PADDLE_TOP } from '../../../../shared/games/breakout/paddle';
import { cached } from '../../../drawing/cached';
import { downwards, fade, faintly, fill, stroke, withHalo } from '../../../drawing/paint';
import { drawBadge, ECHO_OPACITY, selfColour } from '../../../drawing/selves';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { recoil } from '../paddle-art';
import { INK } from '../palette';
import type { EchoShot } from './moment';

/** The height of a paddle's middle. */
export const PADDLE_Y = PADDLE_TOP + PADDLE_HEIGHT / 2;

const HALO = 12;
const HALF = PADDLE_HEIGHT / 2;
const END = ECHO_PADDLE_WIDTH / 2 - HALF;
const SEAM = TILE_UNITS / 2;
const SIZE = { width: ECHO_PADDLE_WIDTH + 2 * HALO, height: PADDLE_HEIGHT + 2 * HALO };
const ROUND = `a${HALF} ${HALF} 0 0 1 0`;
const PILL = `M${-END} ${-HALF}H${END}${ROUND} ${PADDLE_HEIGHT}H${-END}${ROUND} ${-PADDLE_HEIGHT}Z`;
const SEAMS = `M${-SEAM} ${1 - HALF}V${HALF - 1}M${SEAM} ${1 - HALF}V${HALF - 1}`;
// Each end has an arrow that points the way that it sends a ball.
const ARROWS = 'M-40 3.5l-7-7m0 5v-5h5M40 3.5l7-7m0 5v-5h-5';

/** The live self's paddle: metal, with ends in its colour. */
export const liveHull = cached(
  (index: number) =>
    new Sprite(SIZE, (brush) => {
      const colour = selfColour(index);
      withHalo(brush, colour, HALO, () => fill(brush, PILL, colour));
      fill(brush, PILL, downwards(brush, -HALF, HALF, ['#ffffff90', '#ffffff00', '#00002050']));
      const metal = downwards(brush, -HALF, HALF, ['#ffffff', '#cfd8ec', '#6b7696', '#98a3c0']);
      fill(brush, `M${-SEAM} ${-HALF}H${SEAM}V${HALF}H${-SEAM}Z`, metal);
      stroke(brush, SEAMS + ARROWS, INK, 1.7);
    }),
);

// An echo's is made of light.
const echoHull = cached(
  (index: number) =>
    new Sprite(SIZE, (brush) => {
      const colour = selfColour(index);
      fill(brush, PILL, fade(colour, 0.35));
      withHalo(brush, colour, HALO / 2, () => stroke(brush, PILL + SEAMS + ARROWS, colour, 1.6));
    }),
);

/** Draws every self's paddle, the live one in front. */
export function drawPaddles(brush: Brush, shot: EchoShot): void {
  const { state, previous, blend, calm } = shot;
  state.selves.forEach(({ paddle }, index) => {
    const live = index === state.echoes.length;
    const x = lerp((previous.selves[index]?.paddle ?? paddle).centre, paddle.centre, blend);
    const y =
      PADDLE_Y + recoil({ events: shot.events.filter(({ value }) => value === index), calm });
    if (live) liveHull(index).draw(brush, x, y);
    else faintly(brush, (1 + ECHO_OPACITY) / 2, () => echoHull(index).draw(brush, x, y));
    drawBadge(brush, x, y + 1, index, { live, radius: 13 });
  });
}
