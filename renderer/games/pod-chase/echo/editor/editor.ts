import type { EchoLevel } from '../../../../../shared/games/pod-chase/echo/level';
import { msg, t } from '../../../../../shared/text/translate';
import type { LevelEditor } from '../../../level-editor';
import { CHART, SQUARE_UNITS } from '../../../../../shared/games/pod-chase/chart';
import { flyingPodName } from '../../editor/names';
import { squareAt } from '../../editor/tools';
import { boardOf, cellAt, pieceOn } from './board';
import { drawLevel, drawOverlay, drawThumbnail } from './drawing';
import { Inspector } from './inspector';
import { paletteOf } from './palette';
import { FLOOR, partsOf, type Part } from './parts';
import { ECHO_LEVEL_KIND, review } from './review';
import { drag, type EchoUi } from './tools';

/** The editor of Echo levels: parts on the board, and what the solver makes of them. */
export const ECHO_EDITOR: LevelEditor<EchoLevel, EchoUi> = {
  game: ECHO_LEVEL_KIND,
  title: msg('Echo'),
  initialUi: { part: FLOOR },
  palette: paletteOf,
  Inspector,
  instructions: ({ ui: { part } }) => `${t(part.meaning)} ${howToPlace(part)}`,
  drag,
  grid: () => ({ origin: CHART, area: CHART, cell: { width: SQUARE_UNITS, height: SQUARE_UNITS } }),
  describe({ level }, point) {
    const square = squareAt(point);
    const cell = cellAt(boardOf(level), square);
    const flight = cell.pod?.direction ? [flyingPodName(cell.pod.direction)] : [];
    return `${square.x}, ${square.y}: ${[...partsOf(cell).map(({ name }) => t(name)), ...flight].join(', ')}`;
  },
  cursor: ({ level }, point) =>
    pieceOn(cellAt(boardOf(level), squareAt(point))) ? 'grab' : 'crosshair',
  draw: drawLevel,
  thumbnail: drawThumbnail,
  overlay: drawOverlay,
  review,
};

function howToPlace(part: Part): string {
  if ('ground' in part) return t('Drag to paint. Right-click to erase.');
  if (part.piece === 'pod' && part.kind !== 'shy') return t('Click a pod again to make it fly.');
  return t('Drag a piece to move it.');
}
