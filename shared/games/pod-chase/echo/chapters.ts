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
    name: 'First Echoes',
    blurb: 'Work together with the selves that you were.',
    rule: null,
    stages: [1, 2, 3, 4, 9, 7],
  },
  {
    id: 'solid',
    name: 'Solid Selves',
    blurb: 'Your past cannot see you, so keep out of its way.',
    rule: 'solid',
    stages: [21, 22, 23],
  },
  {
    id: 'strange-pods',
    name: 'Strange Pods',
    blurb: 'Some pods take more than a step to catch.',
    rule: null,
    stages: [5, 6, 8, 13, 15, 17],
  },
  {
    id: 'strange-places',
    name: 'Strange Places',
    blurb: 'Stop time, light the fog and cross the ice.',
    rule: null,
    stages: [10, 11, 12, 16, 14, 18, 19, 20],
  },
];
