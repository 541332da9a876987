import type { Breed } from '../../../../shared/games/fishing/breed';
import { downwards, fade, fill, stroke, within } from '../../../drawing/paint';
import type { Brush } from '../../game-view';
import { anatomyOf, INK_WIDTH } from './anatomy';
import { PALETTES } from './palettes';
import { paintFace } from './faces';
import { FINS, TAILS } from './fins';
import { SKINS } from './skins';

/** Paints a whole fish, straight and facing right, around the origin. Too slow for every frame. */
export function paintPortrait(brush: Brush, breed: Breed): void {
  const { species, colour, skin, tail, fins } = breed.looks;
  const [anatomy, palette] = [anatomyOf(breed), PALETTES[colour]];
  const { body, depth, gill, nose, root } = anatomy;
  TAILS[tail](brush, anatomy, palette);
  FINS[fins](brush, anatomy, palette);
  const flank = downwards(brush, -depth, depth, [
    palette.back,
    palette.flank,
    palette.flank,
    palette.belly,
  ]);
  fill(brush, body, flank);
  within(brush, body, () => {
    SKINS[skin](brush, anatomy, palette);
    const gillLine = `M${gill + 6} ${-depth}Q${gill - 7} 0 ${gill + 6} ${depth}`;
    fill(brush, `${gillLine}H${nose}V${-depth}Z`, flank);
    stroke(brush, gillLine, fade(palette.ink, 0.5), 1.2);
    // Light from the surface along the back, and shade under the belly.
    const clear = '#ffffff00';
    stroke(brush, body, downwards(brush, -depth, 0, ['#fff3d880', clear]), 7);
    stroke(
      brush,
      body,
      downwards(brush, 0, depth, [fade(palette.ink, 0), fade(palette.ink, 0.26)]),
      8,
    );
  });
  stroke(brush, body, palette.ink, INK_WIDTH);
  const reach = (nose - root) * 0.06 + 6;
  const sideFin = `M${gill + 2} ${depth * 0.3}l${-reach} 1l2.5 ${depth * 0.42}L${gill + 2} ${depth * 0.3 + 3}Z`;
  fill(brush, sideFin, palette.fin);
  stroke(brush, sideFin, palette.ink, 1.1);
  paintFace(brush, species, anatomy, palette);
}
