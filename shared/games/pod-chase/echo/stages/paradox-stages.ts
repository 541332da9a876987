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
    // Found by tricky-past-pair, seed 1.
    name: msg('Old Debts'),
    hint: msg('If you push the crate off its plate, you must keep the gate open for your echo.'),
    ticks: 16,
    solid: true,
    map: [
      'b##.*.',
      'A###oA',
      'Soa..B',
    ],
    solution: ['wait E W N N wait wait wait S S E E', 'E E wait wait E E W W wait E E N E N W'],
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
    // Found by deep-ice-3, seed 3.
    name: msg('Cold Feet'),
    hint: msg('Ice lasts as long as someone stands on it, and the crate has to come back.'),
    ticks: 14,
    solid: true,
    map: [
      '###.##',
      'S.#oA.',
      '.oa~**',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }],
    solution: [
      'wait wait S E E',
      'wait S E E E wait wait wait N E E S',
      'S E E E N E E S W wait wait wait',
    ],
  },
  {
    // Found by tricky-push, seed 5.
    name: msg('Crossed Wires'),
    hint: msg('One self must hold both plates in turn, and the others must leave it room.'),
    ticks: 14,
    solid: true,
    map: [
      '*BA*..',
      '..o#ob',
      '##Sa.#',
    ],
    solution: [
      'wait wait wait E E N E W S W',
      'wait wait wait wait wait E wait wait wait W N W W N',
      'E E N E N W W W wait wait E wait wait wait',
    ],
  },
  {
    // Found by tricky-past-pair, seed 6.
    name: msg('Rebound'),
    hint: msg('Push the crate into your echo’s path, and your echo will push it back.'),
    ticks: 15,
    solid: true,
    map: [
      '*##S#',
      'A##.a',
      'B..oA',
      '###.b',
    ],
    solution: ['wait wait wait wait wait wait S E wait wait S N', 'S E S S W N W wait E W W W N N'],
  },
];
