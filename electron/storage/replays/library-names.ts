import { randomBytes } from 'node:crypto';
import type { GameId } from '../../../shared/engine/game';
import { FIRST_PLAYER } from '../../../shared/engine/history/identity';
import type { ReplaySummary } from '../../../shared/replay/replay';
import type { SlotKind } from '../../../shared/replay/slots';

const SLOT = /^continue-[a-z0-9_-]+\.rewind$/;
const DISPLACED = /^(?:recent|kept)-(\d{1,12})-[a-z0-9-]+\.rewind$/;
const PROOF = /^\d{4}-\d\d-\d\d-[a-z0-9-]+-[0-9a-f]{4}\.rewind$/;

/** The file that holds an owner's round in play, of one kind, under one version of a mode's rules. */
export function slotName({ definition, owner }: ReplaySummary, kind: SlotKind): string {
  const { game, mode, rules } = definition.id;
  // The first player's main slots have the names that they had when there were no others.
  const parts = [
    `continue-${game}-${mode}`,
    rules > 1 && `rules-${rules}`,
    kind !== 'main' && kind,
    owner !== null && owner !== FIRST_PLAYER && `of-${owner}`,
  ];
  return `${parts.filter(Boolean).join('_')}.rewind`;
}

/** Whether a name has the form of a slot's. */
export function isSlotName(name: string): boolean {
  return SLOT.test(name);
}

/** A displaced round's file. They are numbered, so that a wrong clock cannot prune the newest. */
export function displacedName(
  kind: 'recent' | 'kept',
  { game, mode }: GameId,
  number: number,
): string {
  return `${kind}-${number}-${game}-${mode}.rewind`;
}

/** The number in a displaced round's name; 0 for any other name. */
export function displacedNumber(name: string): number {
  return Number(DISPLACED.exec(name)?.[1] ?? 0);
}

/** A fresh name for the replay behind a score of this ISO 8601 date. */
export function proofName({ game }: GameId, date: string): string {
  return `${date.replace(/T.*/, '')}-${game}-${randomBytes(2).toString('hex')}.rewind`;
}

/** An empty file of this name lies beside a score's replay until its row is written. */
export function pendingName(proof: string): string {
  return `.${proof}.pending`;
}

/** The score's replay that a name of that kind stands for; null for any other name. */
export function pendingProof(name: string): string | null {
  const proof = /^\.(.+)\.pending$/.exec(name)?.[1] ?? '';
  return isProofName(proof) ? proof : null;
}

/** Whether a name has the form of those that {@link proofName} makes. */
export function isProofName(name: string): boolean {
  return PROOF.test(name);
}
