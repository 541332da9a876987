import { msg } from '../../../../text/translate';
import type { StagePlan } from '../plan';

/** The last chapter, which mixes all that came before. */
// prettier-ignore
export const LAST_STAGES: readonly StagePlan[] = [
  {
    // Found by past-2-ice, seed 1.
    name: msg('Pen Pals'),
    hint: msg('One self can bring the crate to where the other will be walking anyway.'),
    ticks: 14,
    solid: true,
    map: [
      '*.#AS',
      '#..oa',
      '###.#',
      '#*#..',
      '.....',
    ],
    solution: ['S wait wait W S S E S W W W N', 'wait W S W wait wait wait wait wait W N W'],
  },
  {
    // Found by past-3-numbered, seed 1.
    name: msg('Countdown'),
    hint: msg('The second pod is the far one. Who can be there already?'),
    ticks: 13,
    solid: true,
    map: [
      'b#B*##',
      '..A###',
      'A.*aoS',
    ],
    pods: [{ kind: 'numbered', order: 1 }, { kind: 'numbered', order: 2 }],
    solution: [
      'wait wait W W wait wait wait wait wait wait W',
      'wait W W W W N W N',
      'W W W W N E wait wait N E wait',
    ],
  },
  {
    // Found by crates-3-shy, seed 1.
    name: msg('Last Catch'),
    hint: msg('Put the catcher in place first. Then think about who moves the crate.'),
    ticks: 14,
    solid: true,
    map: [
      '.ob.A',
      '.S#B#',
      'a#.*.',
    ],
    pods: [{ kind: 'shy' }],
    solution: [
      'wait wait W S wait N N E E',
      'wait W N E E E wait wait wait S S E',
      'W N E E E S wait wait wait S W E',
    ],
  },
  {
    // Found by narrow-paradox-past, seed 1.
    name: msg('Tightrope'),
    hint: msg('Everyone has to cross the ice, and the crate must move only once.'),
    ticks: 10,
    solid: true,
    map: [
      'Xb#*#',
      '*A.1~',
      'B##S.',
    ],
    solution: ['wait wait E N W W E N', 'wait E N W W W N', 'E N W W W N W S'],
  },
  {
    // Found by narrow-paradox-past, seed 7.
    name: msg('Butterfly'),
    hint: msg('A step that pushed nothing the first time can change everything.'),
    ticks: 12,
    solid: true,
    map: [
      '..~..#',
      'S1a#X*',
      '##*###',
    ],
    solution: ['N E E S S wait N S', 'wait wait wait wait E W', 'wait N E E wait wait E E S E'],
  },
  {
    name: msg('All Our Yesterdays'),
    lesson: msg('One crate, three selves, and everything that you have learnt.'),
    hint: msg('Whoever stands on the far plate is locked in. Pass the crate back through time.'),
    ticks: 14,
    solid: true,
    map: [
      '##*##a',
      '#bY...',
      '*##*#O',
      'B.o.#.',
      '#.#.#.',
      '#...AS',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }, { kind: 'twin' }],
    solution: [
      'wait wait wait wait N N N N W W W wait N',
      'wait wait wait wait W W N N N',
      'W W W W N N E wait wait wait W W N',
    ],
  },
];
