import { msg } from '../../../../text/translate';
import type { StagePlan } from '../plan';

/** Stages whose quickest way would be a paradox. */
// prettier-ignore
export const PARADOX_STAGES: readonly StagePlan[] = [
  {
    name: msg('Wait for It'),
    lesson: msg('If an echo cannot take its step, that is a paradox. Leave the past possible.'),
    hint: msg('What does the plate do to the way that your echo took?'),
    ticks: 9,
    solid: true,
    map: [
      '*B...aSXXXb',
    ],
    solution: ['E E wait E E', 'wait W W W W W W'],
  },
  {
    // Found by paradox-2-slight, seed 7.
    name: msg('Borrowed Time'),
    hint: msg('The crate holds the gate open only while it stays on its plate.'),
    ticks: 12,
    solid: true,
    map: [
      '.*###',
      '.1.A#',
      '.S#.*',
    ],
    solution: ['W N N E W S E', 'wait wait wait wait wait N E E S E'],
  },
  {
    // Found by paradox-2-slight, seed 6.
    name: msg('Do Not Touch'),
    hint: msg('The near pod is a trap until your echo is past the crate.'),
    ticks: 13,
    solid: true,
    map: [
      'XS.##.',
      '*o.1ao',
      '.*#...',
    ],
    solution: ['E S E S E E N W W S', 'wait wait wait wait wait E S W S W N'],
  },
  {
    // Found by paradox-3-ice, seed 3.
    name: msg('Thin Ice'),
    hint: msg('Ice bears one crossing. Who really needs it?'),
    ticks: 13,
    solid: true,
    map: [
      'b~a#',
      'SA##',
      '#~B*',
      '#*##',
    ],
    solution: ['N E E', 'wait wait wait wait E S N W N', 'wait wait wait E S S N wait wait E E'],
  },
  {
    // Found by paradox-3-past, seed 2.
    name: msg('Roadblock'),
    hint: msg('Your shortest way puts the crate where an echo cannot move it.'),
    ticks: 12,
    solid: true,
    map: [
      '#*#b',
      '*..A',
      'Boa#',
      'S.##',
    ],
    solution: ['wait E N E', 'E N E N E N', 'wait wait wait wait wait wait N N E N'],
  },
  {
    // Found by narrow-paradox, seed 5.
    name: msg('Pulling the Rug'),
    hint: msg('An echo went through a gate because the crate was on its plate. Let it.'),
    ticks: 12,
    solid: true,
    map: [
      '#S#*#',
      '..1B*',
      'b#..A',
    ],
    solution: ['S W S', 'wait wait wait wait S E wait wait W', 'wait wait S E S E E N W N'],
  },
  {
    // Found by narrow-paradox, seed 7.
    name: msg('Grandfather'),
    hint: msg('The last self can undo what the others relied on, but only when they are done with it.'),
    ticks: 14,
    solid: true,
    map: [
      '*#.*',
      '.X~1',
      '##BS',
      '#b..',
    ],
    solution: [
      'S W W wait E E N N S',
      'wait wait wait wait W N wait wait wait W W N',
      'wait wait wait W N N E W wait wait wait wait',
    ],
  },
  {
    // Found by narrow-paradox, seed 6.
    name: msg('House of Cards'),
    hint: msg('Each crate opens one way and closes another. See who must be through by then.'),
    ticks: 12,
    solid: true,
    map: [
      'bA##.',
      '#X.ao',
      'B.##S',
      '*###*',
    ],
    solution: [
      'wait wait wait wait N W wait E S S',
      'wait wait N W W W N W',
      'N W W W wait S wait wait W S',
    ],
  },
];
