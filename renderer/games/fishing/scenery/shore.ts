import { Dice } from '../../../../shared/engine/dice';
import { FIELD, POND } from '../../../../shared/games/fishing/pond';
import { at, disc, downwards, fade, fill, glow, oval, stroke } from '../../../drawing/paint';
import type { Brush } from '../../game-view';
import { HORIZON, SUN } from './sky';

/** The darkest colour: of outlines, and of whatever stands against the sunset. */
export const INK = '#1a1233';

const FOREST = '#41255f';
const LAMPLIGHT = '#ffcf70';

/** Paints what lies between the mountains and the pond: forest, lake, a cabin and a heron. */
export function paintShore(brush: Brush): void {
  const dice = new Dice(5);
  paintLake(brush, dice);
  for (let x = 0; x < FIELD.width; x += dice.between(3, 8)) {
    const nearness = Math.min(1, Math.abs(x - SUN.x) / 380);
    const height = dice.between(0.5, 1) * (3 + 24 * nearness);
    paintPine(brush, x, HORIZON + 1, height, FOREST);
    at(brush, x, HORIZON + 1, () => paintPine(brush, 0, 0, height, fade(FOREST, 0.22)), 1, -0.6);
  }
  fill(brush, `M0 ${HORIZON - 1.5}h${FIELD.width}v3.5H0Z`, FOREST);
  at(brush, SUN.x, HORIZON - 2, () => glow(brush, 0, 0, 26, '#ffd9a8', 0.55), 11, 0.6);
  paintCabin(brush);
  fill(brush, `M0 222C50 220 110 236 150 244C175 250 196 254 214 ${POND.y}H0Z`, INK);
  fill(brush, `M1040 232C1000 232 960 248 916 ${POND.y}H1040Z`, INK);
  for (const [x, height] of [
    [8, 150],
    [44, 112],
    [72, 76],
    [1030, 128],
    [1000, 84],
  ] as const) {
    paintPine(brush, x, 244, height, INK);
  }
  at(brush, 868, POND.y, () => paintHeron(brush));
}

function paintLake(brush: Brush, dice: Dice): void {
  brush.fillStyle = downwards(brush, HORIZON, POND.y, ['#f5a07c', '#bd6687', '#6f548f']);
  brush.fillRect(0, HORIZON, FIELD.width, POND.y - HORIZON + 4);
  at(brush, SUN.x, 244, () => glow(brush, 0, 0, 24, '#ffe6a8', 0.9), 5.5, 1);
  for (let count = 0; count < 90; count++) {
    const [x, y] = [dice.between(0, FIELD.width), dice.between(HORIZON + 4, POND.y)];
    oval(brush, x, y, dice.between(8, 34), 0.6, dice.chance(0.5) ? '#ffd2a644' : '#43307444');
  }
}

function paintPine(brush: Brush, x: number, foot: number, height: number, colour: string): void {
  const tiers = Math.max(2, Math.round(height / 13));
  let path = `M${x - height * 0.015} ${foot}v${-height / 2}h${height * 0.03}V${foot}Z`;
  for (let tier = 0; tier < tiers; tier++) {
    const top = foot - height + (tier * height * 0.8) / tiers;
    const [spread, drop] = [(height * 0.22 * (tier + 1)) / tiers + 1, (height * 1.5) / tiers];
    const hem = Math.min(foot, top + drop);
    path += `M${x} ${top}Q${x + spread * 0.3} ${hem - drop * 0.3} ${x + spread} ${hem}
      Q${x} ${hem - drop * 0.15} ${x - spread} ${hem}Q${x - spread * 0.3} ${hem - drop * 0.3} ${x} ${top}Z`;
  }
  fill(brush, path, colour);
}

function paintCabin(brush: Brush): void {
  stroke(
    brush,
    'M148 192C142 178 158 174 154 162C151 152 164 148 172 140',
    downwards(brush, 140, 192, ['#f0c2d000', '#f0c2d077']),
    5,
  );
  fill(brush, 'M104 246V216H96L130 190L144 200V191H152V206L166 216H159V246Z', INK);
  stroke(brush, 'M130 190L144 200M152 206L166 216', '#d9788099', 1.2);
  glow(brush, 141, 226, 30, LAMPLIGHT, 0.45);
  fill(brush, 'M134 220h14v12h-14ZM113 220h9v12h-9Z', LAMPLIGHT);
  disc(brush, 130, 206, 3, LAMPLIGHT);
  stroke(brush, 'M141 220v12M134 226h14M113 226h9', INK, 1.3);
  stroke(brush, 'M158 246H292M206 242V262M234 242V262M262 242V262M288 262V214h-9', INK, 3.2);
  stroke(brush, 'M206 242Q220 237 234 242Q248 237 262 242M279 214v5', INK, 1);
  glow(brush, 279, 223, 26, LAMPLIGHT, 0.7);
  oval(brush, 279, 223, 3, 4.2, '#fff2c0');
  for (const y of [251, 254, 257]) oval(brush, 278, y, 11 - (y - 251), 0.7, fade(LAMPLIGHT, 0.7));
}

function paintHeron(brush: Brush): void {
  const body = `M-27 -52L-15 -55C-12 -60 -4 -58 -5 -52C-5 -47 -10 -45 -8 -41C2 -43 12 -34 19 -22
    C8 -23 -4 -23 -10 -31C-17 -39 -10 -47 -10 -52Z`;
  fill(brush, body, INK);
  stroke(brush, 'M0 -26L2 -13L0 0M4 -25L10 -15L2 -12M-8 -57Q0 -58 4 -53', INK, 1.3);
}
