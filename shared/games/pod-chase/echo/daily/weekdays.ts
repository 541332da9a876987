import { itemAt } from '../../../../engine/item-at';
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

const CRATES = 'Selves are solid. Walk into a crate to push it.';

/** From Monday to Sunday. */
export const WEEKDAYS: readonly Weekday[] = [
  {
    par: 2,
    rules: ['crates'],
    lesson: CRATES,
    hint: 'A crate can do a job that would take a self.',
  },
  {
    par: 2,
    rules: ['paradox'],
    lesson: CRATES,
    hint: 'The quickest way would spoil the past. Give your echo time.',
  },
  {
    par: 2,
    rules: ['changed-past'],
    lesson: CRATES,
    hint: 'An echo pushes whatever is in its way now.',
  },
  {
    par: 3,
    rules: ['crates'],
    lesson: CRATES,
    hint: 'Begin with the last self. What must the others do for it?',
  },
  {
    par: 2,
    rules: ['stones', 'paradox'],
    lesson: 'A stone stays where the last loop left it.',
    hint: 'Your echo will walk the same way, but the stone will be somewhere else.',
  },
  {
    par: 3,
    rules: ['changed-past'],
    lesson: CRATES,
    hint: 'One self must take steps that make sense only in a later loop.',
  },
  {
    par: 3,
    rules: ['changed-past', 'paradox'],
    lesson: CRATES,
    hint: 'Change what an echo pushes, but leave it room for every step.',
  },
];

/** The level that an entry of the pool stands for. An entry is its turns, then its rows. */
export function poolLevel(entry: string, weekday: number): EchoLevel {
  const [turns, ...rows] = entry.split(' ');
  const { par, lesson, hint } = itemAt(WEEKDAYS, weekday);
  const rules = { turns: Number(turns), solid: true, nets: false, par };
  return { name: '', author: '', ...rules, lesson, hint, rows, pods: podsFor(rows) };
}
