import { itemAt } from '../../../shared/engine/item-at';
import { FIT_LEVELS } from '../../../shared/games/shapes/level-format';
import type { FitSheet } from '../../../shared/games/shapes/sheet';
import type { ShapeKind } from '../../../shared/shapes/shape';
import { msg } from '../../../shared/text/translate';
import { levelText } from '../view-text';

/** What each kind of shape is called. */
export const SHAPE_NAMES: Readonly<Record<ShapeKind, string>> = {
  // Translators: The shape.
  square: msg('Square'),
  rectangle: msg('Rectangle'),
  circle: msg('Circle'),
  triangle: msg('Triangle'),
  // Translators: A shape: a disc with a slice cut out.
  pie: msg('Pie'),
};

/** The name of the picture on a sheet. */
export function pictureName({ levels, number }: FitSheet): string {
  const level = itemAt(levels, (number - 1) % levels.length);
  return levelText(FIT_LEVELS, level, level.name);
}
