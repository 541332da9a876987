import type { Point } from '../../../../shared/engine/geometry';
import type { Crate } from '../../../../shared/games/pod-chase/echo/stage';
import { disc, downwards, fade, fill, glow, stroke, withHalo } from '../../../drawing/paint';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { INK } from '../chart';

/** The light in a stone, which no loop puts out. */
export const RUNE = '#8ff7ff';

/** The colour of a crate's wood. */
export const WOOD = '#e09a55';

const SIZE = { width: 84, height: 84 };
const TAR = '#4a2410';

const STONE_TOP = 'M-13-25h25l11 10v21l-10 10h-26l-10-11v-20z';
const STONE_SIDE = 'M-23 5l10 11h26l10-10v8l-10 10h-26l-10-11z';
const ENDLESS = 'M0-4.5c4-8 14-8 14 0s-10 8-14 0s-14-8-14 0s10 8 14 0z';

const SPRITES: Readonly<Record<Crate['kind'], Sprite>> = {
  crate: new Sprite(SIZE, paintCrate),
  stone: new Sprite(SIZE, paintStone),
};

/** A crate or a stone. */
export function drawCrate(brush: Brush, kind: Crate['kind'], { x, y }: Point): void {
  SPRITES[kind].draw(brush, x, y);
}

function paintCrate(brush: Brush): void {
  withHalo(brush, INK.night, 7, () => fill(brush, 'M-20-16h44v41h-44z', fade(INK.night, 0.6)));
  fill(brush, 'M-22 15h44v8h-44z', '#7a3f1a');
  fill(brush, 'M-22-25h44v41h-44z', downwards(brush, -25, 16, ['#b46a2e', '#9a5523']));
  stroke(brush, 'M-8-19v29M0-19v29M8-19v29', fade(TAR, 0.6), 0.8);
  stroke(brush, 'M-16 10L16-19', TAR, 7.5);
  stroke(brush, 'M-16 10L16-19', WOOD, 5.5);
  const frame = 'M-22-25h44v41h-44zM-16-19v29h32v-29z';
  fill(brush, frame, downwards(brush, -25, 16, ['#f3b873', WOOD]));
  stroke(brush, `${frame}M-22 16v7h44v-7`, TAR, 1.1);
  stroke(brush, 'M-20-23.5h40', fade('#ffffff', 0.5), 0.9);
  for (const x of [-19, 19]) for (const y of [-21.8, 13]) disc(brush, x, y, 1.2, TAR);
}

function paintStone(brush: Brush): void {
  glow(brush, 0, 0, 42, RUNE, 0.45);
  withHalo(brush, INK.night, 6, () => fill(brush, STONE_SIDE, '#2a2552'));
  fill(brush, STONE_TOP, downwards(brush, -25, 16, ['#8d86d6', '#544c9e']));
  fill(
    brush,
    'M-10-20h20l8 7v17l-7 7h-22l-7-8v-16z',
    downwards(brush, -20, 11, ['#2d2766', '#413a88']),
  );
  stroke(
    brush,
    'M-13-25l3 5M12-25l-2 5M23-15l-5 2M23 6l-5-2M13 16l-2-5M-13 16l2-5M-23 5l5-2M-23-15l5 2',
    fade('#ffffff', 0.3),
    0.8,
  );
  stroke(brush, STONE_TOP + STONE_SIDE, '#17133a', 1.1);
  stroke(brush, 'M-21.5-14.5l9-9h24', fade('#ffffff', 0.6), 0.9);
  withHalo(brush, RUNE, 6, () => stroke(brush, ENDLESS, RUNE, 2.8));
  stroke(brush, ENDLESS, '#ffffff', 1);
}
