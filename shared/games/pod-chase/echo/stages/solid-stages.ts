import type { StagePlan } from '../plan';

/** Stages from 21 on. */
// prettier-ignore
export const SOLID_STAGES: readonly StagePlan[] = [
  {
    name: 'Excuse Me',
    lesson: 'Here selves are solid. Your past cannot see you, so keep out of its way.',
    hint: 'Step aside, and let your echo go by.',
    ticks: 12,
    solid: true,
    map: [
      '###.###',
      '*AS...a',
      '###*###',
    ],
    solution: ['E E E E', 'wait E S N W W W'],
  },
  {
    name: 'Paperweight',
    lesson: 'Walk into a crate to push it. A crate holds a plate down.',
    hint: 'One plate is for the crate, and one is for an echo.',
    ticks: 10,
    solid: true,
    map: [
      'b.S.o.a',
      '##A####',
      '##B.*##',
    ],
    solution: ['W W', 'E E E W W W S S E E'],
  },
  {
    name: 'Set in Stone',
    lesson: 'A stone stays where the last loop left it.',
    hint: 'Put the stone in place, and it will be there when the next loop begins.',
    ticks: 5,
    solid: true,
    map: [
      '*..AS.O.a',
    ],
    solution: ['E E E', 'W W W W'],
  },
];
