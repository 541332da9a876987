import { itemAt } from '../../../../engine/item-at';
import { msg } from '../../../../text/translate';
import type { ChapterRule } from '../chapters';
import { podsFor, type EchoLevel } from '../level';

/** What the daily puzzles of one day of the week have in common. */
export interface Weekday {
  readonly par: number;
  /** The rules that each of them needs. */
  readonly rules: readonly ChapterRule[];
  readonly lesson: string;
  readonly hint: string;
}

const CRATES = msg('Selves are solid. Walk into a crate to push it.');

/** From Monday to Sunday. */
export const WEEKDAYS: readonly Weekday[] = [
  {
    par: 2,
    rules: ['crates'],
    lesson: CRATES,
    hint: msg('Find out what the crate is for, or where it can be out of the way.'),
  },
  {
    par: 2,
    rules: ['paradox'],
    lesson: CRATES,
    hint: msg('The quickest way would spoil the past. Give your echo time.'),
  },
  {
    par: 2,
    rules: ['changed-past'],
    lesson: CRATES,
    hint: msg('Your echo need not find a crate where you found it.'),
  },
  {
    par: 2,
    rules: ['stones'],
    lesson: msg('A stone is a crate that stays where the last loop left it.'),
    hint: msg('Where would you like the stone to be when the second loop begins?'),
  },
  {
    par: 3,
    rules: ['crates'],
    lesson: CRATES,
    hint: msg('Begin with the last self. What must the others do for that self?'),
  },
  {
    par: 3,
    rules: ['changed-past'],
    lesson: CRATES,
    hint: msg('An echo takes the same steps, but it need not make the same pushes.'),
  },
  {
    par: 3,
    rules: ['changed-past'],
    lesson: CRATES,
    hint: msg('Plan the last loop first. Then find a way for each earlier self to take its steps.'),
  },
];

/** The level that an entry of the pool stands for. An entry is its turns, then its rows. */
export function poolLevel(entry: string, weekday: number): EchoLevel {
  const [turns, ...rows] = entry.split(' ');
  const { par, lesson, hint } = itemAt(WEEKDAYS, weekday);
  const rules = { turns: Number(turns), solid: true, nets: false, par };
  return { name: '', author: '', ...rules, lesson, hint, rows, pods: podsFor(rows) };
}
