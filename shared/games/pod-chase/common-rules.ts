import type { Game } from '../../engine/game';
import type { Input } from '../../engine/input';
import { msg } from '../../text/translate';
import { HEADINGS, type Heading } from './square';

/** What the modes declare alike. */
export const COMMON_RULES: Pick<Game, 'title' | 'pace' | 'field' | 'actions'> = {
  title: msg('Pod Chase'),
  pace: 'input',
  field: { width: 980, height: 624 },
  actions: { N: 'once', S: 'once', E: 'once', W: 'once' },
};

/** The move that an input makes, if it makes one. */
export function headingOf({ once }: Input): Heading | undefined {
  return HEADINGS.find((heading) => heading === once);
}
