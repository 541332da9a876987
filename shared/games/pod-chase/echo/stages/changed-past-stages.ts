import { msg } from '../../../../text/translate';
import type { StagePlan } from '../plan';

/** Stages in which an echo must push otherwise than its self did. */
// prettier-ignore
export const CHANGED_PAST_STAGES: readonly StagePlan[] = [
  {
    // Found by past-2-shutters, seed 3.
    name: msg('Thin Air'),
    lesson: msg('An echo takes the same steps as before, even if the crate that it pushed has gone.'),
    hint: msg('Only one self can be in front, and it need not be the first.'),
    ticks: 10,
    solid: true,
    map: [
      '#...S',
      '#1###',
      '#.###',
      '..###',
      '*A###',
    ],
    solution: ['wait W W W S', 'W W W S S S W S'],
  },
  {
    name: msg('Blind Push'),
    lesson: msg('An echo pushes whatever is in its way now, even a crate that it never saw.'),
    hint: msg('Walk as if the crate were there already.'),
    ticks: 11,
    solid: true,
    map: [
      '*####',
      'B#b##',
      '.o~*#',
      'A#a##',
      '.S.##',
    ],
    solution: ['E N wait wait wait N wait E', 'wait W N N E W N N'],
  },
  {
    // Found by past-2-fog, seed 1.
    name: msg('Night Shift'),
    hint: msg('The fog needs a light, and the light has to get past the crate.'),
    ticks: 13,
    solid: true,
    map: [
      '##..a',
      '#AS##',
      '#.o.#',
      '*#.##',
      '..%##',
    ],
    solution: ['N E E W W S S', 'wait wait wait W S E S S W W N'],
  },
  {
    // Found by past-3, seed 1.
    name: msg('Procession'),
    hint: msg('Try the selves in the opposite order.'),
    ticks: 11,
    solid: true,
    map: [
      '#.*#*S',
      '#.###.',
      '.ABaob',
    ],
    solution: ['wait wait S S wait wait N N W', 'wait S S W W', 'S S W W W W N N E'],
  },
  {
    // Found by narrow-crates, seed 5.
    name: msg('Stand-In'),
    hint: msg('A crate that leaves its plate needs someone to take its place.'),
    ticks: 8,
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
    ticks: 10,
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
    // Found by tricky-pair, seed 2.
    name: msg('Two Stories'),
    hint: msg('The first self can open a gate in one way, and its echo in another.'),
    ticks: 11,
    solid: true,
    map: [
      'aB..',
      '##o.',
      '*#b.',
      '.AS#',
    ],
    solution: ['N E N N W S N W', 'wait N N S wait wait wait S W W N'],
  },
  {
    // Found by tricky-past-pair, seed 2.
    name: msg('Grand Tour'),
    hint: msg('The crate belongs on the far plate, and getting it there is a round trip.'),
    ticks: 15,
    solid: true,
    map: [
      '..##',
      'AaoS',
      '.##.',
      'b*AB',
    ],
    solution: ['wait wait W W wait wait wait E E wait W W', 'W W N W S S N E E E S S W W'],
  },
  {
    // Found by tricky-shutter, seed 3.
    name: msg('Turnstile'),
    hint: msg('The plate opens the gate but closes the shutter, so it must be held twice.'),
    ticks: 15,
    solid: true,
    map: [
      '#.*.',
      '#B#a',
      '.AXo',
      'b##S',
    ],
    solution: [
      'wait wait wait N N S S wait N N',
      'N N S W wait W wait wait wait W S',
      'wait wait wait wait wait wait wait N W wait W N N E',
    ],
  },
  {
    // Found by tricky-past-pair, seed 3.
    name: msg('To and Fro'),
    hint: msg('The crate may go back the way that it came, and an echo may push it again.'),
    ticks: 15,
    solid: true,
    map: [
      '#Sb#',
      'ao##',
      '.*#*',
      'ABA.',
    ],
    solution: ['wait S W E N E wait wait W S W', 'S W S S wait wait E N S wait wait E E N'],
  },
];
