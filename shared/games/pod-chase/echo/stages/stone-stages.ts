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
    // Found by tricky-stone-3, seed 14.
    name: msg('Foundations'),
    lesson: msg('A stone that is left where a crate begins takes that crate’s place.'),
    hint: msg('The first loop decides where the others will find the stone.'),
    ticks: 15,
    solid: true,
    map: [
      '.BA.#a',
      '#o.bOS',
      '#*.###',
    ],
    solution: [
      'wait wait N S W W wait wait E W E E N',
      'W W N W wait wait W S E S wait wait wait N',
      'wait W W wait W S W',
    ],
  },
  {
    // Found by deep-stone-triplets-3, seed 3.
    name: msg('Afterthought'),
    hint: msg('A loop can go on past the turn in which you will win, and move the stone again.'),
    ticks: 15,
    solid: true,
    map: [
      '#.*#S',
      '##A..',
      '.aOo*',
      '###*#',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }, { kind: 'twin' }],
    solution: ['wait wait wait wait wait S S', 'wait S W S W N N S S W', 'S S W E wait W S'],
  },
  {
    // Found by tricky-stones, seed 2.
    name: msg('Quarry'),
    hint: msg('The first loop need not reach the pod to be of use.'),
    ticks: 15,
    solid: true,
    map: [
      'S..#',
      '.Oo#',
      '#O..',
      '*...',
    ],
    solution: ['wait wait wait E E S W E S E S W W N', 'E E S S W N S wait wait wait S W'],
  },
  {
    // Found by tricky-stone-3, seed 25.
    name: msg('Landslide'),
    hint: msg('An echo can push a stone that an earlier loop has left in its way.'),
    ticks: 14,
    solid: true,
    map: [
      'a.#*',
      '#.OA',
      'S..o',
      '##A.',
    ],
    solution: [
      'E N N W wait wait wait wait wait wait wait E S',
      'wait wait wait wait wait E E S E N N W wait',
      'wait E N E E S N N',
    ],
  },
];
