import { msg } from '../../../../text/translate';
import type { StagePlan } from '../plan';

/** Stages that cannot be won without a push. */
// prettier-ignore
export const CRATE_STAGES: readonly StagePlan[] = [
  {
    name: msg('Paperweight'),
    lesson: msg('Walk into a crate to push it. A crate holds a plate down.'),
    hint: msg('One plate is for the crate, and one is for an echo.'),
    ticks: 9,
    solid: true,
    map: [
      'bS.oa',
      '#A###',
      '#B.*#',
    ],
    solution: ['wait wait wait wait W', 'E E W W S S E E'],
  },
  {
    // Found by crates-2, seed 2.
    name: msg('Special Delivery'),
    hint: msg('A crate can go through a gate too, if the gate is open.'),
    ticks: 11,
    solid: true,
    map: [
      '*.####S',
      '.B...oo',
      '####b#.',
    ],
    solution: ['wait S W W S', 'S W W W wait W W N W'],
  },
  {
    // Found by crates-3-ice, seed 1.
    name: msg('Storeroom'),
    hint: msg('The crate can be pushed from one side only. Work backwards from there.'),
    ticks: 11,
    solid: true,
    map: [
      '#*#S##',
      '.oA..b',
      '#a.B##',
    ],
    solution: ['S E E', 'wait wait S S W W', 'wait wait wait wait wait S W W N'],
  },
  {
    // Found by crates-2, seed 1.
    name: msg('Double Bolt'),
    hint: msg('One crate lies between two gates. What does it take to move that crate?'),
    ticks: 14,
    solid: true,
    map: [
      '##a.b',
      '..#o.',
      'BoA..',
      '*###.',
      '.###S',
    ],
    solution: ['wait N N N N W E', 'N N W wait N S W W N W S S'],
  },
  {
    // Found by narrow-crates, seed 5.
    name: msg('Stand-In'),
    hint: msg('A crate that leaves its plate needs someone to take its place.'),
    ticks: 10,
    solid: true,
    map: [
      '#.B.*',
      'S1*##',
      '#.oAb',
    ],
    solution: ['wait wait E', 'wait E S E E wait W N', 'E N wait wait wait E E E'],
  },
  {
    // Found by crates-3, seed 2.
    name: msg('Furniture'),
    hint: msg('The crate is in everyone’s way. Think about where it does no harm.'),
    ticks: 11,
    solid: true,
    map: [
      '*##b',
      'B##A',
      'So.A',
      '#..a',
    ],
    solution: ['wait wait E S E E', 'E S E E wait N N', 'wait wait wait E E W W N N'],
  },
  {
    // Found by crates-3-shutters, seed 4.
    name: msg('Switchboard'),
    hint: msg('Each plate closes something too. The order matters.'),
    ticks: 12,
    solid: true,
    map: [
      'B#.*',
      'a#Xb',
      '1#.o',
      'S.Y.',
    ],
    solution: ['E E E N', 'wait wait wait N N S S', 'wait wait E E wait wait N N N E'],
  },
  {
    // Found by crates-3, seed 3.
    name: msg('Back Stairs'),
    hint: msg('The self that goes furthest should not be stuck behind the others.'),
    ticks: 10,
    solid: true,
    map: [
      '*B#*',
      '#.#A',
      'a.#S',
      '..ob',
    ],
    solution: ['wait S W W N W', 'wait wait wait wait S N N N', 'S W W N N N wait W'],
  },
];
