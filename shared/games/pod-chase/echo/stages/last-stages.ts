import { msg } from '../../../../text/translate';
import type { StagePlan } from '../plan';

/** The last chapter, which mixes all that came before. */
// prettier-ignore
export const LAST_STAGES: readonly StagePlan[] = [
  {
    // Found by wide-past-2, seed 1.
    name: msg('Tug of War'),
    hint: msg('A crate that your echo would push onto a pod can be pushed the other way first.'),
    ticks: 16,
    solid: true,
    map: [
      '..*..',
      '.o#o#',
      'A.oaS',
      '*.o..',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }],
    solution: [
      'wait W wait wait wait wait S W W N N W N E E',
      'W W W S E E W W W wait wait wait wait wait wait',
    ],
  },
  {
    // Found by narrow-paradox-past, seed 7.
    name: msg('Butterfly'),
    lesson: msg('A loop that you end in time never meets its paradox.'),
    hint: msg('A step that pushed nothing the first time can change everything.'),
    ticks: 12,
    solid: true,
    map: [
      '..~..#',
      'S1a#X*',
      '##*###',
    ],
    solution: ['N E E S S wait N S', 'wait wait wait wait E W', 'wait N E E wait wait E E S E'],
  },
  {
    // Found by tricky-push-twins, seed 2.
    name: msg('Eleventh Hour'),
    hint: msg('The self on the far plate must let another self by, and then return.'),
    ticks: 16,
    solid: true,
    map: [
      'bA**',
      '..#.',
      '#o#B',
      'S..a',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }],
    solution: [
      'E E E W W N wait S E E',
      'wait E N N wait wait W N wait wait E S wait N E',
      'wait wait wait wait wait E E E N N N W W E E',
    ],
  },
  {
    // Found by wide-triplets-3, seed 3.
    name: msg('Three’s a Crowd'),
    hint: msg('One crate goes into a gate. The other goes down, and then up again.'),
    ticks: 16,
    solid: true,
    map: [
      '#..a.',
      '.S##A',
      '#o*#.',
      'A*o..',
      '#*###',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }, { kind: 'twin' }],
    solution: [
      'wait N E E wait wait wait wait wait W W S S E',
      'N E E E S S S W W W wait S wait N S',
      'wait wait wait wait wait wait wait wait wait wait wait S E S W',
    ],
  },
  {
    // Found by deep-ice-3, seed 1.
    name: msg('Black Ice'),
    hint: msg('Two selves can keep the ice whole by taking turns on it.'),
    ticks: 14,
    solid: true,
    map: [
      '#~.##',
      '#*~o.',
      '*a##.',
      '.o.AS',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }],
    solution: [
      'wait N N W W N W wait wait wait E',
      'N N W W N W S wait wait wait N S',
      'wait wait wait wait wait wait wait W W W N W',
    ],
  },
  {
    // Found by tricky-past, seed 14.
    name: msg('Loose Ends'),
    hint: msg('An echo that found its way clear will have a crate to push.'),
    ticks: 14,
    solid: true,
    map: [
      '#SA*#*',
      'b.o#.A',
      '#.o.aB',
    ],
    solution: [
      'wait wait S S E E W W wait E E',
      'wait S W wait E N E S N E',
      'S S E E E wait wait wait wait wait N E N',
    ],
  },
  {
    // Found by wide-stone-twins-2, seed 1.
    name: msg('Moving Parts'),
    hint: msg('Park the stone. Then undo one of your echo’s pushes, and open the gate for another.'),
    ticks: 15,
    solid: true,
    map: [
      'S.oa*#',
      '..o.O.',
      '..#.*#',
      '..##A.',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }],
    solution: ['wait wait wait wait E E W S E N E S E S', 'E S E E N E W W E E S N W E'],
  },
  {
    // Found by tricky-twins, seed 2.
    name: msg('Give and Take'),
    hint: msg('Two selves share the bottom corridor, and each needs the other on a plate.'),
    ticks: 13,
    solid: true,
    map: [
      '#*#S',
      '*AB.',
      '#o#.',
      'b.a.',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }],
    solution: [
      'wait wait wait S S S W wait E W',
      'S S S W W W wait E E W N N W',
      'wait wait wait wait wait S W W S wait N N wait',
    ],
  },
  {
    name: msg('All Our Yesterdays'),
    lesson: msg('One crate, three selves, and everything that you have learnt.'),
    hint: msg('Whoever stands on the far plate is locked in. Pass the crate back through time.'),
    ticks: 14,
    solid: true,
    map: [
      '##*##a',
      '#bY...',
      '*##*#O',
      'B.o.#.',
      '#.#.#.',
      '#...AS',
    ],
    pods: [{ kind: 'twin' }, { kind: 'twin' }, { kind: 'twin' }],
    solution: [
      'wait wait wait wait N N N N W W W wait N',
      'wait wait wait wait W W N N N',
      'W W W W N N E wait wait wait W W N',
    ],
  },
];
