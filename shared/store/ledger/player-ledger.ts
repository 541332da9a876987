import type { Day } from '../../challenges/daily';
import type { Tries } from '../../challenges/tries';
import { modeKey, type GameId } from '../../engine/game';
import type { PlayerId } from '../../engine/history/identity';
import type { Tally } from '../../scores/statistics';
import { subjectKey, type Entry } from './entry';
import type { Kind, ValueOf } from './entry-kinds';
import type { Ledger } from './ledger';

/** What one player has done with each day's puzzle. */
export type PuzzleRecords = ReadonlyMap<Day, ValueOf<'puzzles'>>;

/** How a daily puzzle was won. Its `attempt` says which try that was, from 1. */
export type PuzzleWin = NonNullable<ValueOf<'puzzles'>['win']>;

/** One player's part of a ledger. */
export class PlayerLedger {
  constructor(
    readonly whole: Ledger,
    readonly player: PlayerId,
  ) {}

  /** The most stars won on a stage: 0 if it was only reached, and undefined if it was not. */
  stars(id: GameId, stage: number): number | undefined {
    return this.whole.get({ kind: 'stars', player: this.player, subject: subjectKey(id, stage) });
  }

  /** The best on a stage, a collectable or a level, if there is one. */
  best(id: GameId, subject: number | string): number | undefined {
    return this.whole.get({ kind: 'bests', player: this.player, subject: subjectKey(id, subject) });
  }

  /** How much of a mode has been played. */
  tally(id: GameId): Tally {
    const tally = this.whole.get({ kind: 'played', player: this.player, subject: modeKey(id) });
    return tally ?? { rounds: 0, seconds: 0 };
  }

  /** The challenges that were joined or tried. */
  tries(): Tries {
    return this.all('tries').map(({ value }) => value);
  }

  /** The daily puzzles that were played. */
  puzzles(): PuzzleRecords {
    return new Map(this.all('puzzles').map(({ subject, value }) => [subject, value]));
  }

  /** An entry of this player's. */
  entry<Of extends Kind>(kind: Of, subject: string, value: ValueOf<Of>): Entry<Of> {
    return { kind, player: this.player, subject, value };
  }

  private all<Of extends Kind>(kind: Of): Entry<Of>[] {
    return this.whole.all(kind).filter(({ player }) => player === this.player);
  }
}
