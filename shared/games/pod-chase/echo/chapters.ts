import { msg } from '../../../text/translate';

/** The rule that a chapter is about. The proof shows that each of its solid stages needs it. */
export type ChapterRule = 'solid' | 'crates' | 'changed-past' | 'paradox' | 'stones';

/** Some stages that the map shows together. */
export interface Chapter {
  readonly id: string;
  readonly name: string;
  /** One sentence on what it is about. */
  readonly blurb: string;
  /** Null in a chapter whose stages are not solid. */
  readonly rule: ChapterRule | null;
  /** The stages' numbers, in the order in which they are best played. */
  readonly stages: readonly number[];
}

/** The campaign of `echo`. Each stage is in one chapter, and the very last is the finale. */
export const CHAPTERS: readonly Chapter[] = [
  {
    id: 'first-echoes',
    name: msg('First Echoes'),
    blurb: msg('Work together with the selves that you were.'),
    rule: null,
    stages: [1, 2, 3, 4, 9, 7],
  },
  {
    id: 'solid',
    name: msg('Solid Selves'),
    blurb: msg('Your past cannot see you, so keep out of its way.'),
    rule: 'solid',
    stages: [21, 22, 23, 24, 25, 26, 27],
  },
  {
    id: 'crates',
    name: msg('Crates'),
    blurb: msg('A crate can hold a plate down, or block the only way.'),
    rule: 'crates',
    stages: [28, 29, 30, 31, 32, 33],
  },
  {
    id: 'strange-places',
    name: msg('Strange Places'),
    blurb: msg('Stop time, light the fog and cross the ice.'),
    rule: null,
    stages: [10, 11, 12, 16, 14, 18],
  },
  {
    id: 'changed-past',
    name: msg('Change the Past'),
    blurb: msg('Your echo takes the same steps in a world that you have changed.'),
    rule: 'changed-past',
    stages: [34, 35, 36, 37, 38, 39, 40, 41],
  },
  {
    id: 'strange-pods',
    name: msg('Strange Pods'),
    blurb: msg('Some pods take more than a step to catch.'),
    rule: null,
    stages: [5, 6, 8, 13, 15, 17, 19, 20],
  },
  {
    id: 'paradox',
    name: msg('Paradox'),
    blurb: msg('Whatever you do, the past must still be possible.'),
    rule: 'paradox',
    stages: [42, 43, 44, 45, 46, 47, 48],
  },
  {
    id: 'stones',
    name: msg('Stones'),
    blurb: msg('Time runs back, but the stones stay where you left them.'),
    rule: 'stones',
    stages: [49, 50, 51, 52, 53, 54, 55],
  },
  {
    id: 'last',
    name: msg('The End of Time'),
    blurb: msg('Everything that you have learnt, all at once.'),
    rule: 'changed-past',
    stages: [56, 57, 58, 59, 60, 61, 62, 63, 64],
  },
];
