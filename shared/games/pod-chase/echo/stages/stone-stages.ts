import { msg } from '../../../../text/translate';
import type { StagePlan } from '../plan';

/** Stages that need a stone to stay where a loop left it. */
// prettier-ignore
export const STONE_STAGES: readonly StagePlan[] = [
  {
    name: msg('Set in Stone'),
    lesson: msg('A stone is a crate that stays where the last loop left it.'),
    hint: msg('Put the stone in place, and it will be there when the next loop begins.'),
    ticks: 5,
    solid: true,
    map: [
      '*..AS.O.a',
    ],
    solution: ['wait E E E', 'W W W W'],
  },
  {
    // Found by stones-2, seed 1.
    name: msg('Groundwork'),
    hint: msg('The first loop can take all its turns. The second begins with the work done.'),
    ticks: 11,
    solid: true,
    map: [
      '#S...',
      '##A#.',
      '#..#.',
      '..##.',
      '*a.O.',
    ],
    solution: ['E E E S S S S W W', 'wait wait E S S W S W S'],
  },
  {
    // Found by narrow-stones-2, seed 1.
    name: msg('Stepping Stone'),
    hint: msg('The second loop is a different puzzle. Make it one that can be solved.'),
    ticks: 12,
    solid: true,
    map: [
      '#....',
      '##Oo.',
      'S..#*',
    ],
    solution: ['wait wait wait wait E E N E N W', 'E E N N E E S S'],
  },
  {
    // Found by stones-2-paradox, seed 1.
    name: msg('Keystone'),
    hint: msg('Your echo will meet the stone in its new place.'),
    ticks: 14,
    solid: true,
    map: [
      '##a##',
      '##...',
      '##O#S',
      '*.o.X',
      '##.##',
    ],
    solution: ['wait wait wait wait wait wait wait S W W N N', 'N W W S S W W'],
  },
  {
    // Found by narrow-stones-2, seed 2.
    name: msg('Rockery'),
    hint: msg('Spend the first loop on the stones, and let the pods wait.'),
    ticks: 11,
    solid: true,
    map: [
      '*..#.',
      '#..OO',
      '*.oS.',
    ],
    solution: ['wait wait wait E N W S W N', 'N W W S W E N N W'],
  },
  {
    // Found by narrow-stones-2, seed 3.
    name: msg('Bootstrap'),
    hint: msg('Leave a stone where your own echo will walk into it.'),
    ticks: 12,
    solid: true,
    map: [
      '*##S',
      '.O.O',
      '..o.',
      '..#.',
    ],
    solution: ['wait S S W W S W N N E', 'S S W W N wait W N'],
  },
  {
    // Found by stones-3-crates, seed 4.
    name: msg('Heirloom'),
    hint: msg('Each loop hands the stone on to the next.'),
    ticks: 12,
    solid: true,
    map: [
      '##.b',
      '#*.O',
      '.o.B',
      '#SAa',
    ],
    solution: [
      'wait wait wait wait N E N N E',
      'wait wait wait N E N N E S S',
      'E N W E S wait wait W N N',
    ],
  },
  {
    // Found by stones-3-crates, seed 3.
    name: msg('Rolling Stone'),
    hint: msg('The crate comes back in every loop, and the stone does not.'),
    ticks: 13,
    solid: true,
    map: [
      '#S.#',
      '##.#',
      '*oO#',
      'b..B',
    ],
    solution: [
      'wait wait wait wait E S S W S W',
      'wait wait wait wait wait E S S W S E',
      'E S S S W W N',
    ],
  },
  {
    // Found by narrow-stones, seed 2.
    name: msg('Sisyphus'),
    hint: msg('An echo can move the stone again, in a way that you never did.'),
    ticks: 12,
    solid: true,
    map: [
      '##..a',
      'SO..#',
      '#Ao.*',
    ],
    solution: ['wait E E N E E', 'wait wait wait wait wait E S E E N', 'E E E S E'],
  },
];
