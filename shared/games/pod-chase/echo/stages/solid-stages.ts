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
    name: msg('Passing Place'),
    hint: msg('The self with the longest way has no time for errands.'),
    ticks: 7,
    solid: true,
    map: [
      '###*###',
      '*AS...a',
    ],
    solution: ['wait E E E E', 'E N wait S W W W'],
  },
  {
    // Found by solid-3-twins, seed 5.
    name: msg('Single File'),
    hint: msg('The self with the shortest way can go last.'),
    ticks: 11,
    solid: true,
    map: [
      '#####*',
      '....B.',
      'S#b##*',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }],
    solution: ['wait N E E S', 'wait wait N E E E E E N', 'N E E E wait E E S wait'],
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
    // Found by solid-3-twins, seed 1.
    name: msg('Round Trip'),
    hint: msg('The self on the plate has a twin to catch as well.'),
    ticks: 13,
    solid: true,
    map: [
      '#a...#',
      '*#.#S*',
      '.*A###',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }, { kind: 'twin' }],
    solution: [
      'wait N W W W wait E E E S E',
      'wait wait N W W S S wait wait wait W',
      'N W W S wait S W wait wait W N',
    ],
  },
];
