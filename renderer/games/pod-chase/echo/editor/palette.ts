import type { EchoLevel } from '../../../../../shared/games/pod-chase/echo/level';
import { t } from '../../../../../shared/text/translate';
import { at, within } from '../../../../drawing/paint';
import { withUi } from '../../../draft';
import type { PaletteGroup, PaletteItem } from '../../../level-editor';
import { boardOf } from './board';
import { drawPart } from './drawing';
import { CIRCUITS, GROUND, PIECES, PODS, type Part } from './parts';
import { hasCrates, withPlay, type EchoDraft, type EchoUi } from './tools';

const SWATCH_SCALE = 0.56;
// A pod is half a square wide, and its mark must still be read.
const POD_SWATCH_SCALE = 1;
const POD_OUTLINE = 'M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0';

/** Every part, and the two rules that a level may have. */
export function paletteOf({ level, ui }: EchoDraft): PaletteGroup<EchoLevel, EchoUi>[] {
  const itemOf = (part: Part): PaletteItem<EchoLevel, EchoUi> => ({
    label: t(part.name),
    meaning: t(part.meaning),
    key: part.key,
    selected: ui.part === part,
    draw(brush) {
      const scale = 'kind' in part && part.kind !== 'heavy' ? POD_SWATCH_SCALE : SWATCH_SCALE;
      // A pod's glow is larger than its button.
      if ('kind' in part)
        within(brush, POD_OUTLINE, () => at(brush, 0, 0, () => drawPart(brush, part), scale));
      else at(brush, 0, 0, () => drawPart(brush, part), scale);
    },
    apply: (draft) => withUi(draft, { part }),
  });
  const mustBeSolid = level.solid && hasCrates(boardOf(level));
  return [
    { title: t('Ground'), items: GROUND.map(itemOf) },
    { title: t('Gates'), items: CIRCUITS.map(itemOf) },
    { title: t('Pieces'), items: PIECES.map(itemOf) },
    { title: t('Pods'), items: PODS.map(itemOf) },
    {
      title: t('Rules'),
      items: [
        {
          label: t('Solid selves'),
          meaning: mustBeSolid
            ? t('A level with crates or stones must have solid selves.')
            : t('Solid selves get in each other’s way, and can push crates.'),
          selected: level.solid,
          disabled: mustBeSolid,
          apply: (draft) => withPlay(draft, { solid: !level.solid }),
        },
        {
          label: t('Nets'),
          meaning: t('Two selves in a line catch the pods between them.'),
          selected: level.nets,
          apply: (draft) => withPlay(draft, { nets: !level.nets }),
        },
      ],
    },
  ];
}
