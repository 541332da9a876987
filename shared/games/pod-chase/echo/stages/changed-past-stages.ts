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
    // Shaped from a find of deep-shutters-2, seed 1.
    name: msg('Double Take'),
    hint: msg('Your echo expects a crate. It need not be the same crate.'),
    ticks: 16,
    solid: true,
    map: [
      '.##.S',
      'A*.1.',
      'a.o#.',
      '..*##',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }],
    solution: [
      'wait S W wait wait wait wait wait W S W W N E',
      'S W W W S S E N wait S wait wait wait wait',
    ],
  },
  {
    // Found by deep-triplets-3, seed 1.
    name: msg('Dry Run'),
    hint: msg('A step that does nothing now can push something later.'),
    ticks: 14,
    solid: true,
    map: [
      'a#.S',
      '..oA',
      '#.**',
      '.##*',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }, { kind: 'twin' }],
    solution: [
      'W S W W N wait wait wait S E S E',
      'wait wait wait wait wait S S S N wait wait S',
      'wait wait wait W S W S E wait wait wait E',
    ],
  },
  {
    // Found by deep-past-2, seed 1.
    name: msg('Square One'),
    hint: msg('To get behind the crate, put it back where it began.'),
    ticks: 16,
    solid: true,
    map: [
      '#*oS.',
      'Aobo#',
      '##...',
      '.aB.#',
    ],
    solution: ['wait S W wait E N wait S W S E', 'S W S S E N E W S W N N W N'],
  },
];
