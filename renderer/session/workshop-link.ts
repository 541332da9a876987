import { createStore } from 'zustand/vanilla';
import type { Content } from '../../shared/engine/history/definition';
import type { Line } from '../../shared/engine/history/line';
import type { Round } from '../../shared/engine/history/round';
import type { Level } from '../../shared/engine/level';
import { clearOf, type Clear } from '../../shared/levels/pack';
import { PACK_EXTENSION } from '../../shared/levels/pack-extension';
import type { FileHandle } from '../../shared/store/file-handle';
import { isUnnamed } from '../../shared/text/player-name';
import type { Navigation } from '../services/navigation';

/** Something that the rest of the app asks of the Workshop. */
export type WorkshopRequest =
  | { readonly kind: 'import'; readonly files: readonly FileHandle[] }
  | { readonly kind: 'copy'; readonly line: Line }
  | { readonly kind: 'play' }
  | { readonly kind: 'play-next' };

/** The level that the Workshop last sent to be played. */
export interface SentLevel {
  /** That of every round on it, by identity. */
  readonly content: Content;
  /** Whether it came from the editor. */
  readonly isTest: boolean;
  readonly hasNext: boolean;
  readonly toBeat: { readonly figure: number; readonly player: string } | null;
}

/** A level that the player has just cleared. */
export interface Cleared {
  readonly line: Line;
  readonly level: Level;
  readonly clear: Clear;
}

/** All that the app knows of the Workshop, whose code is loaded only when it is first shown. */
export class WorkshopLink {
  /** Oldest first. The Workshop's screen takes them. */
  readonly requests = createStore<readonly WorkshopRequest[]>(() => []);
  readonly sent = createStore<SentLevel | null>(() => null);
  /** The round that was last kept as a level's proof. */
  readonly proof = createStore<{ readonly line: Line } | null>(() => null);
  /** The level that was last cleared, which may be waiting for a proof. */
  readonly cleared = createStore<Cleared | null>(() => null);

  constructor(private readonly navigation: Navigation) {}

  /** Shows the Workshop, and has it do something. */
  ask(request: WorkshopRequest): void {
    this.requests.setState((waiting) => [...waiting, request], true);
    this.navigation.showScreen('workshop');
  }

  /** Tells the Workshop of an ending, if it has cleared the one level that it was played on. */
  noteClear({ line, player }: Round): void {
    const clear = clearOf({ line, player: isUnnamed(player) ? '' : player });
    const [level] = line.definition.content ?? [];
    if (clear && level) this.cleared.setState({ line, level, clear }, true);
  }

  /** Whether a file is for the Workshop: a pack or, while it is shown, all but a replay. */
  takes({ name }: FileHandle): boolean {
    if (name.toLowerCase().endsWith(`.${PACK_EXTENSION}`)) return true;
    return this.navigation.place.screen === 'workshop' && !/\.(rewind|html?)$/i.test(name);
  }

  /** Plays the level that the Workshop shows or, from anywhere else, goes back to it. */
  toggle(): void {
    if (this.navigation.place.screen === 'workshop') this.ask({ kind: 'play' });
    else this.navigation.showScreen('workshop');
  }
}
