import { itemAt } from '../../../../shared/engine/item-at';
import type { BoxballEchoState } from '../../../../shared/games/boxball/echo/mode';
import { FIELD, POCKET_SIZES, type Part } from '../../../../shared/games/boxball/echo/parts';
import { ECHO_STAGES } from '../../../../shared/games/boxball/echo/stages';
import { fade } from '../../../drawing/paint';
import type { Brush } from '../../game-view';
import { paintAwning, paintFloor } from '../booth';
import { CRATE_HEIGHT, paintRails } from '../crate';
import { paintFairground, TIMES_OF_DAY } from '../fairground';
import { paintPlank } from '../obstacles';
import { cutOut, paintGrain, PAPER, traceLine, strokeTraced } from '../paper';
import { paintGateShadow } from './machines';
import { RAIL_Y } from './selves';

const FLOOR_Y = 392;

/** All that stands still in a stage. The sun goes down as the stages go by. */
export function paintBackdrop(brush: Brush, { stage }: BoxballEchoState): void {
  const share = ECHO_STAGES.indexOf(stage) / ECHO_STAGES.length;
  const light = itemAt(TIMES_OF_DAY, Math.floor(share * TIMES_OF_DAY.length));
  paintFairground(brush, light, FIELD.width);
  // A haze, so that nothing on the cloth is taken for a part of the contraption.
  brush.fillStyle = fade(itemAt(light.sky, 2), 0.35);
  brush.fillRect(0, 0, FIELD.width, FIELD.height);
  paintFloor(brush, FIELD.width);
  for (const part of stage.parts) paintMounting(brush, part);
  for (const plank of stage.planks) paintPlank(brush, plank);
  cutOut(brush, PAPER.cream, () => brush.rect(-5, RAIL_Y - 2, FIELD.width + 10, 4));
  paintAwning(brush, FIELD.width);
  paintGrain(brush, FIELD);
}

function paintMounting(brush: Brush, part: Part): void {
  if (part.kind === 'gate') paintGateShadow(brush, part);
  if (part.kind === 'spring') paintTrestle(brush, part.x, part.y + 30, 14);
  if (part.kind === 'cannon') paintTrestle(brush, part.x - 3, part.y + 62, 22);
  if (part.kind !== 'crate') return;
  const half = POCKET_SIZES.crate.width / 2;
  paintTrestle(brush, part.x, part.y + CRATE_HEIGHT, half);
  if (part.rails) paintRails(brush, { from: 6, to: FIELD.width - 6, speed: 1 });
}

// Under whatever stands above the floor.
function paintTrestle(brush: Brush, x: number, top: number, half: number): void {
  if (top >= FLOOR_Y) return;
  const storeys = Math.ceil((FLOOR_Y - top) / 44);
  const rise = (FLOOR_Y - top) / storeys;
  strokeTraced(brush, fade(PAPER.darkWood, 0.75), 2.5, () => {
    for (const side of [4 - half, half - 4]) {
      traceLine(brush, x + side, top, x + side, FLOOR_Y);
      for (let storey = 0; storey < storeys; storey++) {
        traceLine(brush, x + side, top + storey * rise, x - side, top + (storey + 1) * rise);
      }
    }
  });
  cutOut(brush, PAPER.darkWood, () => brush.roundRect(x - half - 3, top, 2 * half + 6, 5, 2));
}
