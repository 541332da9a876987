import { randomBytes } from 'node:crypto';
import type { GameId } from '../../shared/engine/game';

/** The folder of kept rounds, inside the user data folder. */
export const REPLAYS_FOLDER = 'replays';

const SLOT = /^continue-[a-z0-9-]+\.rewind$/;
const RECENT = /^recent-(\d{1,12})-[a-z0-9-]+\.rewind$/;
const PROOF = /^\d{4}-\d\d-\d\d-[a-z0-9-]+-[0-9a-f]{4}\.rewind$/;

/** The file that holds a mode's round in play. */
export function slotName({ game, mode }: GameId): string {
  return `continue-${game}-${mode}.rewind`;
}

/** Whether a name has the form of a slot's. */
export function isSlotName(name: string): boolean {
  return SLOT.test(name);
}

/** A displaced round's file. They are numbered, so that a wrong clock cannot prune the newest. */
export function recentName({ game, mode }: GameId, number: number): string {
  return `recent-${number}-${game}-${mode}.rewind`;
}

/** The number in a displaced round's name; 0 for any other name. */
export function recentNumber(name: string): number {
  return Number(RECENT.exec(name)?.[1] ?? 0);
}

/** A fresh name for the replay behind a score of this ISO 8601 date. */
export function proofName({ game }: GameId, date: string): string {
  return `${date.replace(/T.*/, '')}-${game}-${randomBytes(2).toString('hex')}.rewind`;
}

/** Whether a name has the form of those that {@link proofName} makes. */
export function isProofName(name: string): boolean {
  return PROOF.test(name);
}
