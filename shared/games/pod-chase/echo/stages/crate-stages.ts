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
    // Found by tricky-push, seed 3.
    name: msg('Bottleneck'),
    hint: msg('Someone has to shove the crate right out of the way.'),
    ticks: 10,
    solid: true,
    map: [
      '.B#S',
      '..o.',
      '.#b#',
      'a*A#',
    ],
    solution: ['wait S W S wait N W', 'S W W wait N W S S', 'wait wait wait wait wait S W S S W'],
  },
  {
    // Found by tricky-push, seed 2.
    name: msg('Tight Corner'),
    hint: msg('The self on the near plate cannot stay there for ever.'),
    ticks: 10,
    solid: true,
    map: [
      '#bA#',
      '..o.',
      '*oBa',
      '.##S',
    ],
    solution: [
      'wait wait N wait N wait S',
      'N N W N W wait wait E',
      'wait wait wait wait N W W N W S',
    ],
  },
  {
    // Found by tricky-crates, seed 3.
    name: msg('Buried Treasure'),
    hint: msg('One push buries a pod. That push must not come too soon.'),
    ticks: 14,
    solid: true,
    map: [
      'BA*#',
      'a#o*',
      '..S#',
      '#BAb',
    ],
    solution: [
      'W W N wait S E E W W N',
      'wait wait wait S E wait wait wait wait wait W N N E',
      'wait wait wait wait W S N W N N E E W wait',
    ],
  },
  {
    // Found by tricky-crate, seed 3.
    name: msg('Goods Lift'),
    hint: msg('One self clears the way, and that self needs help to do it.'),
    ticks: 14,
    solid: true,
    map: [
      'b*.*',
      '.AB#',
      '#o#S',
      'Ba..',
    ],
    solution: [
      'wait S W W wait wait N S E W',
      'S W W N N W N wait wait wait wait wait wait E',
      'wait wait wait wait S W W W E N N E N E',
    ],
  },
];
