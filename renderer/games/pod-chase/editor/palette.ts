import { Trash2 } from 'lucide-react';
import type { PodChaseLevel } from '../../../../shared/games/pod-chase/level';
import { DRIFTS, Pod, type Direction } from '../../../../shared/games/pod-chase/pod';
import { SOLVER_POD_LIMIT } from '../../../../shared/games/pod-chase/solver';
import { t } from '../../../../shared/text/translate';
import type { Brush } from '../../../drawing/brush';
import { at } from '../../../drawing/paint';
import { withChanges, withUi } from '../../draft';
import type { PaletteGroup, PaletteItem } from '../../level-editor';
import { drawComet } from '../comet';
import { drawCraft } from '../craft';
import { flyingPodName } from './names';
import { CLOCKWISE, type PodChaseDraft, type PodChaseUi } from './tools';

/** The start, a pod for each direction, and the route's switch. */
export function paletteOf({ level, ui }: PodChaseDraft): PaletteGroup<PodChaseLevel, PodChaseUi>[] {
  const toolItem = (
    tool: PodChaseUi['tool'],
    index: number,
  ): PaletteItem<PodChaseLevel, PodChaseUi> => ({
    label: tool === 'start' ? t('Start') : flyingPodName(tool),
    key: String(index + 1),
    selected: ui.tool === tool,
    draw: (brush) => (tool === 'start' ? drawStart(brush) : drawPod(brush, tool)),
    apply: (draft) => withUi(draft, { tool }),
  });
  return [
    { title: t('Place'), items: [...CLOCKWISE, 'start' as const].map(toolItem) },
    {
      title: t('{count} of {most, plural, one {# pod} other {# pods}}', {
        count: level.pods.length,
        most: SOLVER_POD_LIMIT,
      }),
      items: [
        {
          label: t('Show the solution'),
          meaning: t('Shows a shortest route, and the turn in which each pod is caught.'),
          key: 'R',

          selected: ui.showsRoute,
          apply: (draft) => withUi(draft, { showsRoute: !ui.showsRoute }),
        },
        {
          label: t('Remove every pod'),
          icon: Trash2,
          disabled: level.pods.length === 0,
          apply: (draft) => withChanges(draft, { pods: [] }),
        },
      ],
    },
  ];
}

function drawStart(brush: Brush): void {
  at(brush, 0, 0, () => drawCraft(brush, { x: 0, y: 0 }), 0.5);
}

function drawPod(brush: Brush, direction: Direction): void {
  const drift = DRIFTS[direction];
  drawComet(brush, new Pod(0, 1, direction), { x: 9 * drift.x, y: -7 * drift.y }, 0.5);
}
