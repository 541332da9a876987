import { Dice } from '../../../../shared/engine/dice';
import { at, disc, downwards, fill, oval, stroke, within } from '../../../drawing/paint';
import type { Brush } from '../../game-view';

const BOULDERS = [
  {
    outline: 'M-62 0C-74 -40 -68 -84 -46 -104C-30 -120 14 -122 34 -108C58 -92 68 -40 60 0Z',
    facet: 'M-52 -100C-30 -124 14 -126 38 -108L46 -86L12 -92L-14 -80Z',
    cracks: 'M12 -92L18 -66L8 -48M-14 -80L-30 -60L-26 -42',
    colours: ['#66739f', '#27305c'],
  },
  {
    outline: 'M14 0C8 -30 20 -64 46 -72C72 -76 90 -40 92 0Z',
    facet: 'M22 -56C30 -80 70 -84 84 -44L60 -52L42 -46Z',
    cracks: 'M60 -52L64 -30L56 -18',
    colours: ['#7580a8', '#2c3663'],
  },
  {
    outline: 'M-92 0C-94 -26 -80 -52 -54 -54C-26 -56 -8 -30 -6 0Z',
    facet: 'M-84 -38C-74 -62 -30 -64 -16 -32L-40 -38L-58 -30Z',
    cracks: 'M-40 -38L-36 -20',
    colours: ['#6c7ba3', '#2a3460'],
  },
  {
    outline: 'M-26 0C-26 -16 -12 -26 4 -25C22 -24 32 -12 32 0Z',
    facet: 'M-20 -16C-10 -30 20 -30 28 -12L4 -16Z',
    cracks: '',
    colours: ['#8791b5', '#3a4470'],
  },
];

const STARFISH = 'M0 -10L2.6 -3.4L9.5 -3L4.2 1.4L6 8L0 4.4L-6 8L-4.2 1.4L-9.5 -3L-2.6 -3.4Z';

/** Paints a heap of boulders, with the origin at the middle of its foot. */
export function paintRocks(brush: Brush): void {
  const dice = new Dice(8);
  const coral =
    'M40 -70V-88M40 -80Q54 -82 55 -98M49 -84Q62 -84 66 -92M40 -86Q34 -94 37 -106M46 -104Q47 -92 40 -88';
  at(brush, 16, 2, () => stroke(brush, coral, '#e0708c', 4));
  for (const { outline, facet, cracks, colours } of BOULDERS) {
    stroke(brush, outline, '#131a40', 2.5);
    fill(brush, outline, downwards(brush, -110, 6, colours));
    within(brush, outline, () => {
      fill(brush, facet, '#b5e6dc40');
      stroke(brush, cracks, '#161d4699', 1.4);
      for (let count = 0; count < 60; count++) {
        const [x, y] = [dice.between(-92, 92), dice.between(-120, 0)];
        oval(
          brush,
          x,
          y,
          dice.between(1, 3),
          dice.between(0.7, 1.6),
          dice.pick(['#10163c33', '#c9e6ff1f']),
        );
      }
    });
  }
  fill(
    brush,
    'M-48 -103C-32 -122 12 -124 32 -110C24 -104 18 -112 10 -106C2 -98 -4 -110 -14 -104C-22 -92 -28 -106 -36 -100C-42 -94 -46 -98 -48 -103Z',
    '#3c9c7c',
  );
  at(brush, -52, -22, () => {
    fill(brush, STARFISH, '#f58a5c');
    stroke(brush, STARFISH, '#f58a5c', 2.5);
    disc(brush, 0, 0, 1.6, '#ffd9ae');
  });
}
