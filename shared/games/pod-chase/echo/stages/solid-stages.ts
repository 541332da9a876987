import { msg } from '../../../../text/translate';
import type { StagePlan } from '../plan';

/** Stages in which solid selves are in each other’s way. */
// prettier-ignore
export const SOLID_STAGES: readonly StagePlan[] = [
  {
    name: msg('Excuse Me'),
    lesson: msg('Here selves are solid. Your past cannot see you, so keep out of its way.'),
    hint: msg('Your echo will stand on the plate. Where must you be by then?'),
    ticks: 10,
    solid: true,
    map: [
      'S..a..A*',
      '#*######',
    ],
    solution: ['wait wait E E E W W S', 'E E E E E E wait E'],
  },
  {
    // Found by solid-3-shutters, seed 2.
    name: msg('Airlock'),
    hint: msg('One plate opens one door and closes the other. Two selves must get through both.'),
    ticks: 14,
    solid: true,
    map: [
      '###*',
      'S##A',
      '.YB.',
      'b##a',
    ],
    solution: [
      'wait S S N N wait S S',
      'S E wait E wait wait wait wait E S',
      'wait wait wait wait wait S E wait E E N N',
    ],
  },
  {
    // Found by solid-3, seed 5.
    name: msg('Clear the Hall'),
    hint: msg('A self that has done its job may still be in the way.'),
    ticks: 12,
    solid: true,
    map: [
      '##.S#',
      '*#.##',
      'Ab.Ba',
    ],
    solution: ['W S S W wait E N', 'wait W S S E E', 'wait wait W S S E W W W N'],
  },
  {
    // Found by solid-2-slight, seed 3.
    name: msg('Revolving Door'),
    hint: msg('There is one square on which two selves can pass each other.'),
    ticks: 14,
    solid: true,
    map: [
      '#*#*',
      'bB.A',
      'S#a#',
    ],
    solution: ['wait wait N wait S wait N E E S', 'N E N S W S wait N E E E N'],
  },
  {
    // Found by tricky-crate, seed 4.
    name: msg('Do-Si-Do'),
    hint: msg('The self on the plate has to make room once, and then come back.'),
    ticks: 10,
    solid: true,
    map: [
      '##b#',
      '*.A#',
      '##.S',
      '*Ba#',
    ],
    solution: [
      'W S wait N E W S',
      'wait W N N wait wait wait S W W',
      'wait wait W N S S W wait wait W',
    ],
  },
  {
    // Shaped from a find of deep-triplets-4, seed 4.
    name: msg('Conga Line'),
    hint: msg('The youngest leads, and each self holds a gate for the one ahead.'),
    ticks: 16,
    solid: true,
    map: [
      '#..S',
      '#a#b',
      '*##.',
      '**AB',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }, { kind: 'twin' }],
    solution: [
      'W W S wait N E E S N W W S',
      'wait wait S wait wait wait wait S S wait wait wait W W',
      'wait S S S W wait wait wait wait wait wait wait W W',
      'S S S W W wait wait wait wait wait wait wait W N',
    ],
  },
  {
    // Shaped from a find of deep-solid-3, seed 3.
    name: msg('Trading Places'),
    hint: msg('Two selves must get through the airlock, and one self cannot let them both through.'),
    ticks: 16,
    solid: true,
    map: [
      '...XA#',
      'S###**',
      '.bBa##',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }],
    solution: [
      'wait wait S E wait W N wait S E E E',
      'S E E E W W W N N E E E E S',
      'N E E E E wait wait wait wait wait wait wait S E',
    ],
  },
];
