import type { Line } from '../../../../shared/engine/history/line';
import { levelOf, MOST_PIECES, type FitLevel } from '../../../../shared/games/shapes/level';
import type { StudioState } from '../../../../shared/games/shapes/studio';
import { Refusal } from '../../../../shared/refusal';
import { t } from '../../../../shared/text/translate';
import { INK_OF_KIND } from '../palette';

/** The sheet that a Studio drawing makes. Of too many shapes it keeps the largest, and its name says so. */
export function sheetFromStudio(line: Line<StudioState>): FitLevel {
  const { all } = line.end.state.shapes;
  if (all.length === 0) throw new Refusal(t('This drawing has no shapes to make a level from.'));
  const largest = all
    .toSorted((one, other) => other.width * other.height - one.width * one.height)
    .slice(0, MOST_PIECES);
  return levelOf({
    title:
      all.length > MOST_PIECES
        ? t('Largest {kept} of {all}', { kept: MOST_PIECES, all: all.length })
        : t('Drawing'),
    parts: all
      .filter((shape) => largest.includes(shape))
      .map((shape) => [INK_OF_KIND[shape.kind], shape]),
  });
}
