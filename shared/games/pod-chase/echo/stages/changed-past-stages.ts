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
    // Found by past-2, seed 1.
    name: msg('Trailblazer'),
    hint: msg('What the first self did to the crates need not happen again.'),
    ticks: 10,
    solid: true,
    map: [
      '.#b.#',
      'oo..*',
      '.##B#',
      'S####',
    ],
    solution: ['wait N N E E N', 'N N E E N E S E'],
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
    // Found by past-3, seed 2.
    name: msg('Second Thoughts'),
    hint: msg('The first self has to push the crate somewhere bad. That can be put right later.'),
    ticks: 10,
    solid: true,
    map: [
      '###a',
      '.*AB',
      '#ob.',
      'S.##',
    ],
    solution: ['wait E N E wait E', 'E N E E N N', 'wait wait wait E N E N W'],
  },
  {
    // Found by narrow-crates, seed 4.
    name: msg('Side Door'),
    hint: msg('A push that gets the first self through may be undone by a later one.'),
    ticks: 10,
    solid: true,
    map: [
      '##A*.',
      'b##oa',
      '..SB#',
    ],
    solution: ['W W N', 'wait wait wait wait E N E', 'wait wait wait E N E N W'],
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
    // Found by past-3-ice, seed 2.
    name: msg('Loading Bay'),
    hint: msg('Every self has to get past the same crate, but only one pushes it in the end.'),
    ticks: 11,
    solid: true,
    map: [
      'a.B.',
      '.#.b',
      'A##o',
      '*#*S',
    ],
    solution: ['wait wait N N wait wait S S W', 'wait N N W N W W', 'N N W N W W S S S'],
  },
  {
    // Found by narrow-past-shutters, seed 1.
    name: msg('Sleight of Hand'),
    hint: msg('An echo needs its steps to be possible. It does not need its reasons.'),
    ticks: 10,
    solid: true,
    map: [
      'A.*.#',
      '.1###',
      '#.BSb',
      '###*#',
    ],
    solution: ['E wait wait wait wait wait W S', 'wait wait W W N', 'wait W W N W N E E'],
  },
  {
    // Found by narrow-past-twins, seed 5.
    name: msg('Long Way Round'),
    hint: msg('Decide where both crates must end up, and only then who pushes them.'),
    ticks: 12,
    solid: true,
    map: [
      'ASo..',
      '*##ob',
      'a.B..',
    ],
    pods: [{ kind: 'twin' }],
    solution: ['wait E E S E', 'E E S E S W W W', 'wait wait wait wait wait wait wait wait W S'],
  },
  {
    // Found by past-3-twins, seed 2.
    name: msg('Triplets'),
    hint: msg('One twin is next to the start, but the self that takes it has more to do first.'),
    ticks: 10,
    solid: true,
    map: [
      '*.#b',
      '*oS.',
      'o*B#',
      '.###',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }, { kind: 'twin' }],
    solution: ['E N wait wait S W W S', 'wait wait wait S W N W N', 'wait wait S W N W S N'],
  },
];
