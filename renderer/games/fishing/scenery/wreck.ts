import { Dice } from '../../../../shared/engine/dice';
import { disc, downwards, fill, glow, oval, ring, stroke, within } from '../../../drawing/paint';
import type { Brush } from '../../game-view';

const HULL = `M-112 -108L-58 -104L-56 -92C-20 -86 4 -88 14 -90L20 -78L28 -88L34 -80L42 -94
  C70 -98 98 -106 122 -118C118 -70 104 -24 66 10H-90C-106 -26 -112 -70 -112 -108Z`;
const BREACH = 'M34 -8L28 -26L38 -32L34 -46L50 -42L58 -52L66 -38L78 -36L70 -22L74 -12L56 -4Z';
const LIST_RADIANS = -0.09;
const TIMBER = '#1c1630';

/** Paints a sunken ship, with the origin under the middle of its keel. */
export function paintWreck(brush: Brush): void {
  within(brush, 'M-150 0V-220H150V0Z', () => {
    brush.translate(0, 4);
    brush.rotate(LIST_RADIANS);
    paintRigging(brush);
    paintHull(brush);
  });
  const drift =
    'M-138 0C-120 -6 -104 -22 -72 -18C-44 -15 -20 -6 20 -5C50 -3 70 -16 92 -13C110 -10 120 -3 134 0Z';
  fill(brush, drift, downwards(brush, -30, 0, ['#4b6f86', '#2a4266']));
}

function paintHull(brush: Brush): void {
  stroke(brush, HULL, TIMBER, 3);
  fill(brush, HULL, downwards(brush, -112, 4, ['#8a6257', '#5b4454', '#2c2a4c']));
  within(brush, HULL, () => paintPlanks(brush));
  fill(brush, BREACH, '#0c0f28');
  within(brush, BREACH, () => {
    glow(brush, 54, -10, 34, '#ffc45a', 0.75);
    stroke(brush, 'M42 -56Q46 -30 40 0M64 -56Q68 -30 60 0', '#4a3644', 3.5);
    for (const x of [40, 48, 56, 64, 52, 45, 59])
      oval(brush, x, -8 - (x % 3) * 2.5, 4, 2.2, x % 2 ? '#ffe08a' : '#e9a93f');
  });
  stroke(brush, BREACH, '#9a7466', 1.2);
  for (const [x, y] of [
    [-80, -62],
    [-42, -54],
    [-4, -53],
  ] as const) {
    disc(brush, x, y, 8, '#101735');
    glow(brush, x, y + 3, 8, '#59e0c8', 0.5);
    ring(brush, x, y, 8.5, '#b99a5e', 2.6);
    stroke(brush, `M${x - 4} ${y - 2}q1 -3 4 -3`, '#d8fff4aa', 1.2);
  }
  const moss = `M-113 -109L-58 -105L-57 -98C-62 -88 -66 -102 -72 -97C-76 -78 -82 -82 -84 -98C-90 -92 -94 -102 -100 -98C-104 -84 -112 -88 -113 -109Z
    M76 -101C94 -106 108 -112 122 -119C120 -96 114 -96 112 -106C106 -84 100 -90 99 -101C92 -92 86 -100 76 -101Z`;
  fill(brush, moss, '#35907a');
}

function paintRigging(brush: Brush): void {
  stroke(brush, 'M-30 -182Q-62 -124 -106 -110M-30 -182Q30 -116 132 -128', '#8fb0b066', 1);
  const sail =
    'M-62 -158L8 -170C14 -152 12 -136 6 -120L-2 -134L-10 -116L-18 -138L-28 -124L-36 -140L-48 -126C-50 -138 -54 -148 -62 -158Z';
  const spars = 'M-18 -88L-31 -188M-66 -157L12 -171M112 -112L138 -130';
  stroke(brush, spars, TIMBER, 7);
  stroke(brush, spars, '#6d5254', 4.4);
  fill(brush, sail, downwards(brush, -168, -116, ['#a5c4c0aa', '#6f9aa855']));
  stroke(
    brush,
    'M-108 -108v-11M-96 -107v-11M-84 -106v-11M-72 -105v-7M-111 -119L-80 -117',
    '#6d5254',
    2.6,
  );
}

function paintPlanks(brush: Brush): void {
  const dice = new Dice(4);
  for (let row = 0; row < 8; row++) {
    const y = -96 + row * 13;
    stroke(brush, `M-116 ${y}Q10 ${y + 24} 126 ${y - 16}`, '#1c163099', 1.3);
    stroke(brush, `M-116 ${y + 1.5}Q10 ${y + 25.5} 126 ${y - 14.5}`, '#e0b79a22', 1);
    for (let x = dice.between(-100, -60); x < 70; x += dice.between(44, 70)) {
      stroke(brush, `M${x} ${y + 9}v9`, '#1c163077', 1);
    }
  }
  stroke(brush, 'M-116 -84Q10 -60 126 -102', '#3d8a8a', 5);
  for (let count = 0; count < 26; count++) {
    ring(
      brush,
      dice.between(-100, 10),
      dice.between(-30, -8),
      dice.between(0.8, 2),
      '#a9c0c888',
      0.9,
    );
  }
}
