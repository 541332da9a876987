import * as v from 'valibot';
import { rulesKey, type GameId } from '../../engine/game';
import type { PlayerId } from '../../engine/history/identity';
import { id, text } from '../schemas';
import { ENTRY_KINDS, KIND_NAMES, type Kind, type ValueOf } from './entry-kinds';

/** Which entry is meant. */
export interface EntryKey<Of extends Kind = Kind> {
  readonly kind: Of;
  /** Null in the kinds that belong to the installation. */
  readonly player: PlayerId | null;
  /** What it is about. Each kind says how its subjects are spelt. */
  readonly subject: string;
}

/** One thing that is known of a player, or of the installation. */
export type Entry<Of extends Kind = Kind> = {
  [Each in Of]: EntryKey<Each> & { readonly value: ValueOf<Each> };
}[Of];

const ANY_ENTRY = v.object({
  kind: v.picklist(KIND_NAMES),
  player: v.nullable(id),
  subject: text,
  value: v.unknown(),
});

/** Whether something is a sound entry. */
export function isEntry(entry: unknown): entry is Entry {
  if (!v.is(ANY_ENTRY, entry)) return false;
  const { of, value } = ENTRY_KINDS[entry.kind];
  return (entry.player === null) === (of === 'installation') && v.is(value, entry.value);
}

/** The name of the replay that an entry refers to, if it is of a kind that has one. */
export function replayOf({ value }: Entry): string | undefined {
  return typeof value === 'object' && 'file' in value ? value.file : undefined;
}

/** What the players and replays of another installation are called here. */
export interface Renaming {
  player(id: PlayerId): PlayerId;
  /** Undefined for a replay that is not here. */
  replay(name: string): string | undefined;
}

/** Another installation's entry as it would be here. Null if its replay is not. */
export function renamed(entry: Entry, here: Renaming): Entry | null {
  const held = entry.value;
  const value =
    typeof held !== 'object'
      ? held
      : {
          ...held,
          ...('file' in held && { file: here.replay(held.file) }),
          ...('owner' in held && { owner: held.owner && here.player(held.owner) }),
        };
  const moved = { ...entry, player: entry.player && here.player(entry.player), value };
  return isEntry(moved) ? moved : null;
}

/** The subject of a stage, a collectable, a level or a slot, under one version of a mode's rules. */
export function subjectKey(id: GameId, stage: number | string): string {
  return `${rulesKey(id)}#${stage}`;
}
