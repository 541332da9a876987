import type { Game } from '../engine/game';
import type { Content } from '../engine/history/definition';
import type { Level, LevelFormat } from '../engine/level';
import { withAttributes } from '../engine/level-element';
import { toTitle } from '../text/title';
import { t } from '../text/translate';
import { grouped, quoted } from '../text/wording';
import type { XmlNode } from './xml/build-xml';
import { Fault } from './xml/fault';
import type { XmlElement } from './xml/xml-element';

/** How many levels one file may hold. The largest set that Debian has for any Breakout has 278. */
export const LEVEL_LIMIT = 2000;

/** What to say of a file with too many levels. */
export function tooManyLevels(): string {
  return t('The file has more than the limit of {limit} levels.', { limit: grouped(LEVEL_LIMIT) });
}

/** A file's `<level>` elements, if they are within the limit. */
export function levelElements(root: XmlElement): XmlElement[] {
  const elements = root.children('level');
  const excess = elements[LEVEL_LIMIT];
  if (excess) throw excess.fault(tooManyLevels());
  return elements;
}

/** The name and the author of the level at an index in its file. Every level gets a name. */
export function creditsOf(index: number, name: string | null, author: string | null): Level {
  return { name: toTitle(name ?? '') || `Level ${index + 1}`, author: toTitle(author ?? '') };
}

/** Does some work on the level at an index in its file, and has any fault name that level. */
export function namingLevel<Result>(index: number, { name }: Level, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const values = { number: index + 1, name: quoted(name), problem: error.message };
    const isNamed = name !== creditsOf(index, null, null).name;
    throw new Fault(
      isNamed
        ? t('Level {number}, {name}: {problem}', values)
        : t('Level {number}: {problem}', values),
      error.offset,
    );
  }
}

/** The level in an element. It may be a draft with errors. */
export function readLevel(format: LevelFormat, element: XmlElement, index: number): Level {
  const credits = creditsOf(index, element.attribute('name'), element.attribute('author'));
  return namingLevel(index, credits, () => format.read(element, credits));
}

/** The levels that a replay carries, each fit to play; undefined if it has none. */
export function readContent(root: XmlElement, { levels: format }: Game): Content | undefined {
  // In format 1 the element has no meaning, and is passed over like any other that is unknown.
  if (!format && root.whole('format', 1) === 1) return undefined;
  const elements = levelElements(root);
  const [first] = elements;
  if (!first) return undefined;
  if (!format) throw first.fault(t('This mode plays only its own levels.'));
  return elements.map((element, index) => {
    const level = readLevel(format, element, index);
    return namingLevel(index, level, () => {
      const [error] = format.errors(level);
      if (error) throw element.fault(error.message);
      return level;
    });
  });
}

/** The element of the level at an index. It is the same for a level and for that level read back. */
export function writeLevel(format: LevelFormat, level: Level, index: number): XmlNode {
  const { name, author } = creditsOf(index, level.name, level.author);
  return { ...withAttributes({ name, author }), ...format.write(level) };
}

/** The elements of a round's own levels, if it has any. */
export function writeContent({ levels: format }: Game, content?: Content): XmlNode[] | undefined {
  return format && content?.map((level, index) => writeLevel(format, level, index));
}
