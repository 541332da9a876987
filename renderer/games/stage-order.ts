import type { Stages } from './game-view';

/** A mode's stages by number, in the order of play. */
export function stagesInOrder({ chapters, names }: Stages): number[] {
  return chapters?.flatMap(({ stages }) => stages) ?? names.map((_, index) => index + 1);
}

/** The stage that is played after another; null after the last. */
export function stageAfter(stages: Stages, stage: number): number | null {
  const order = stagesInOrder(stages);
  return order[order.indexOf(stage) + 1] ?? null;
}

/** Whether a stage ends a campaign of chapters. */
export function isFinale({ chapters }: Stages, stage: number): boolean {
  return chapters?.at(-1)?.stages.at(-1) === stage;
}

/** A stage's place as players read it: `7` or, in a mode with chapters, `2-3`. */
export function stageLabel({ chapters = [] }: Pick<Stages, 'chapters'>, stage: number): string {
  const chapter = chapters.findIndex(({ stages }) => stages.includes(stage));
  const place = chapters[chapter]?.stages.indexOf(stage);
  return place === undefined ? String(stage) : `${chapter + 1}-${place + 1}`;
}
