import { TAU } from '../../../../shared/engine/maths';
import { cached } from '../../../drawing/cached';
import { disc, downwards, fade, fill, glow, ring, withHalo } from '../../../drawing/paint';
import { drawBadge, selfColour } from '../../../drawing/selves';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { INK } from '../chart';

const SIZE = { width: 96, height: 96 };
const PUCK_RADIUS = 20;
const PUCK_HEIGHT = 6;

const spritesOf = cached((index: number) => {
  const pair = (paint: typeof paintRose): Record<'live' | 'echo', Sprite> => ({
    live: new Sprite(SIZE, (brush) => paint(brush, index, true)),
    echo: new Sprite(SIZE, (brush) => paint(brush, index, false)),
  });
  return { rose: pair(paintRose), puck: pair(paintPuck) };
});

/** A self around the origin: a compass rose of light or, on a solid stage, a piece with weight. */
export function drawSelf(
  brush: Brush,
  index: number,
  { live, solid }: { readonly live: boolean; readonly solid: boolean },
): void {
  spritesOf(index)[solid ? 'puck' : 'rose'][live ? 'live' : 'echo'].draw(brush, 0, 0);
}

function paintRose(brush: Brush, index: number, live: boolean): void {
  glow(brush, 0, 0, 48, selfColour(index), live ? 0.75 : 0.3);
  paintPoints(brush, index, live);
  drawBadge(brush, 0, 0, index, { live, radius: 17 });
}

function paintPuck(brush: Brush, index: number, live: boolean): void {
  const colour = selfColour(index);
  const [top, foot, r] = [-PUCK_HEIGHT / 2, PUCK_HEIGHT / 2, PUCK_RADIUS];
  if (live) glow(brush, 0, 0, 48, colour, 0.6);
  withHalo(brush, INK.night, 7, () => disc(brush, 1, foot + 2, r, fade(INK.night, 0.7)));
  const side = `M${-r} ${top}V${foot}a${r} ${r} 0 0 0 ${2 * r} 0V${top}z`;
  fill(brush, side, colour);
  fill(brush, side, fade(INK.night, 0.55));
  brush.translate(0, top);
  if (live) paintPoints(brush, index, live);
  disc(brush, 0, 0, r, colour);
  disc(brush, 0, 0, r, downwards(brush, -r, r, [fade('#ffffff', 0.55), fade('#ffffff', 0)]));
  ring(brush, 0, 0, r, fade(INK.night, 0.6), 0.8);
  drawBadge(brush, 0, 0, index, { live, radius: 15.5 });
}

function paintPoints(brush: Brush, index: number, live: boolean): void {
  const colour = selfColour(index);
  for (let point = 0; point < 4; point++) {
    fill(brush, 'M0-29l-9 16h9z', live ? '#ffffff' : fade(colour, 0.8));
    fill(brush, 'M0-29l9 16h-9z', live ? colour : fade(colour, 0.45));
    brush.rotate(TAU / 4);
  }
}
