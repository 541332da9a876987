import { Dice } from '../../../../shared/engine/dice';
import { FIELD } from '../../../../shared/games/fishing/pond';
import { at, disc, downwards, fade, fill, glow, stroke, within } from '../../../drawing/paint';
import type { Brush } from '../../game-view';

/** Where the far shore meets the lake. */
export const HORIZON = 230;

/** The setting sun, which lights everything else. */
export const SUN = { x: 664, y: 180, radius: 35 };

const DUSK = ['#151340', '#2c1f5e', '#58307a', '#a2447f', '#ea6c6c', '#ffa668', '#ffd690'];

/** Paints the dusk: stars, moon, sun, clouds and mountains. */
export function paintSky(brush: Brush): void {
  brush.fillStyle = downwards(brush, 0, HORIZON, DUSK);
  brush.fillRect(0, 0, FIELD.width, HORIZON + 1);
  paintStars(brush);
  glow(brush, 236, 56, 64, '#c9c2ff', 0.3);
  fill(brush, 'M236 38a18 18 0 1 1 -15 28a15.5 15.5 0 0 0 15 -28Z', '#fff4dc');
  at(brush, SUN.x, SUN.y, () => glow(brush, 0, 0, 190, '#ffb070', 0.7), 2.3, 0.9);
  glow(brush, SUN.x, SUN.y, 110, '#fff0b8', 0.9);
  disc(brush, SUN.x, SUN.y, SUN.radius, downwards(brush, 145, 215, ['#fffbe2', '#ffe49a']));
  paintClouds(brush);
  paintMountains(brush);
}

function paintStars(brush: Brush): void {
  const dice = new Dice(11);
  for (let count = 0; count < 150; count++) {
    const [x, y] = [dice.between(0, FIELD.width), 3 + 117 * dice.next() ** 1.3];
    disc(
      brush,
      x,
      y,
      dice.between(0.4, 1.1),
      fade('#fff4ff', dice.between(0.4, 1) * (1 - y / 125)),
    );
  }
}

const CUMULUS = `M-120 0C-104 -7 -88 -8 -74 -7C-72 -20 -52 -24 -41 -16C-38 -38 -4 -42 6 -23
  C16 -32 36 -28 39 -15C52 -20 66 -15 70 -7C90 -9 110 -5 128 0C70 6 -60 6 -120 0Z`;
const STREAK = 'M-120 0C-70 -7 -30 -4 0 -8C40 -9 80 -3 120 0C60 4 -50 4 -120 0Z';

type Cloud = readonly [
  outline: string,
  x: number,
  y: number,
  scale: number,
  top: string,
  underside: string,
];

const CLOUDS: readonly Cloud[] = [
  [STREAK, 560, 52, 1.1, '#4a2c78', '#96478c'],
  [CUMULUS, 880, 88, 1.25, '#522d78', '#ee7f86'],
  [CUMULUS, 790, 108, -0.7, '#84397f', '#ffa07e'],
  [CUMULUS, 420, 112, -1, '#6d3480', '#ff9683'],
  [STREAK, 500, 124, 0.8, '#c2527e', '#ffb384'],
  [CUMULUS, 90, 104, 0.9, '#532c76', '#d2628a'],
  [STREAK, 730, 158, 0.75, '#ef7c76', '#ffdba0'],
  [STREAK, 596, 172, -0.6, '#fb9472', '#ffe8b0'],
  [STREAK, 930, 134, 0.9, '#b84d7e', '#ffa880'],
];

function paintClouds(brush: Brush): void {
  for (const [outline, x, y, scale, top, underside] of CLOUDS) {
    const paint = (): void => {
      const height = outline === CUMULUS ? 26 : 8;
      fill(brush, outline, downwards(brush, -height, 4, [top, underside]));
      within(brush, outline, () =>
        at(brush, 14, 9, () => fill(brush, outline, fade(underside, 0.35)), 0.86),
      );
    };
    at(brush, x, y, paint, scale);
  }
}

const RANGES = [
  {
    ridge: `M0 168C40 160 70 138 104 128C130 140 150 160 186 164C230 156 262 126 300 116C330 128 350 152 388 160
      C410 156 424 148 440 146C500 170 560 206 660 210C740 208 790 172 838 150C860 156 872 164 892 164
      C930 150 950 128 982 120C1004 128 1020 144 1040 150`,
    shade:
      'M300 116C296 140 270 150 276 176C250 190 220 200 200 230H120L186 164C230 156 262 126 300 116ZM104 128C106 150 84 166 88 190L40 230H0V168C40 160 70 138 104 128ZM982 120C978 146 1000 164 996 190L1040 230V150C1020 144 1004 128 982 120Z',
    colours: ['#7d4088', '#e8857f'],
  },
  {
    ridge: `M0 186C60 172 110 176 170 192C230 198 290 172 350 178C430 188 500 218 620 221
      C720 223 790 200 860 190C930 184 980 192 1040 176`,
    shade: '',
    colours: ['#59307a', '#b25e82'],
  },
];

function paintMountains(brush: Brush): void {
  for (const { ridge, shade, colours } of RANGES) {
    const range = `${ridge}V${HORIZON + 1}H0Z`;
    stroke(brush, ridge, '#ffc79a88', 2);
    fill(brush, range, downwards(brush, 130, HORIZON + 6, colours));
    fill(brush, shade, downwards(brush, 116, 215, ['#3a236877', '#3a236800']));
    within(brush, range, () => glow(brush, SUN.x, SUN.y + 20, 210, '#ffb27a', 0.6));
  }
}
