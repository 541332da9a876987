import type { PodChaseLevel } from '../../../../shared/games/pod-chase/level';
import { sameSquare } from '../../../../shared/games/pod-chase/square';
import { msg, t } from '../../../../shared/text/translate';
import type { LevelEditor } from '../../level-editor';
import { CHART, SQUARE_UNITS } from '../../../../shared/games/pod-chase/chart';
import { drawLevel, drawOverlay } from './drawing';
import { Inspector } from './inspector';
import { flyingPodName } from './names';
import { paletteOf } from './palette';
import { review } from './review';
import { drag, isFull, isTaken, squareAt, type PodChaseUi } from './tools';

const ON_PIECES = msg('Drag a piece to move it, and click a pod to turn it. Right-click to erase.');

/** Pod Chase's editor: pieces on the chart, and the solver's answer to them. */
export const POD_CHASE_EDITOR: LevelEditor<PodChaseLevel, PodChaseUi> = {
  game: 'pod-chase',
  initialUi: { tool: 'NE', showsRoute: false },
  palette: paletteOf,
  Inspector,
  instructions({ level, ui }) {
    if (ui.tool === 'start') return `${t('Click to place the start.')} ${t(ON_PIECES)}`;
    return `${isFull(level) ? t('No more pods fit.') : t('Click to add a pod.')} ${t(ON_PIECES)}`;
  },
  drag,
  grid: () => ({ origin: CHART, area: CHART, cell: { width: SQUARE_UNITS, height: SQUARE_UNITS } }),
  describe({ level: { start, pods } }, point) {
    const square = squareAt(point);
    const pieces = [
      ...(sameSquare(start, square) ? [t('Start')] : []),
      ...pods.filter((pod) => sameSquare(pod, square)).map((pod) => flyingPodName(pod.direction)),
    ];
    return `${square.x}, ${square.y}: ${pieces.join(', ') || t('Empty')}`;
  },
  cursor: ({ level }, point) => (isTaken(level, squareAt(point)) ? 'grab' : 'crosshair'),
  draw: drawLevel,
  overlay: drawOverlay,
  review,
};
