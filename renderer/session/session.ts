import { createStore, type StoreApi } from 'zustand/vanilla';
import { Playhead } from '../../shared/engine/playhead';
import type { Round } from '../../shared/engine/round';
import type { Scene } from '../../shared/engine/scene';
import { TimeMachine, type Origin } from '../../shared/engine/time-machine';
import type { Replay } from '../../shared/replay/replay';
import { toReplay } from '../../shared/replay/to-replay';
import { viewOf } from '../games/catalogue';
import type { GameView } from '../games/game-view';
import type { SettingsStore } from '../services/settings';
import { readHud, type Hud } from './hud';
import type { Result } from './score-submitter';

/** An earlier round that runs beside the player's, and never touches it. */
export interface Ghost {
  readonly player: string;
  readonly playhead: Playhead;
}

/** One round in the window: its time machine, the view that draws it, and any ghost. */
export class Session {
  readonly view: GameView;
  readonly machine: TimeMachine;
  readonly ghost: Ghost | null;
  readonly hud: StoreApi<Hud>;
  /** The round's latest ending, once its score is on disk. */
  readonly result = createStore<Result | null>(() => null);
  /** Whether the hint that teaches rewinding is on screen. */
  readonly coaching = createStore(() => false);
  /** The state for which the player asked for a hint. */
  private hinted: unknown = null;

  constructor(
    private readonly initial: Round,
    readonly origin: Origin,
    private readonly settings: SettingsStore,
    ghost: Round | null = null,
  ) {
    this.view = viewOf(initial.line.game.id);
    this.machine = new TimeMachine(initial, origin);
    this.ghost = ghost && { player: ghost.player, playhead: new Playhead(ghost.line) };
    this.hud = createStore(() => readHud(this, null));
  }

  /** Whose round it is: that of the file it came from, until the player plays on. */
  get player(): string {
    return this.origin === 'opened' && !this.machine.played
      ? this.initial.player
      : this.settings.current.name;
  }

  /** Whether a hint is to be drawn on the frame shown. */
  get hinting(): boolean {
    return this.hinted === this.machine.playhead.step.state;
  }

  /** Draws a hint until the next move. */
  showHint(): void {
    this.hinted = this.machine.playhead.step.state;
  }

  /** The ghost at the moment of the player's scene; null once its round has ended. */
  ghostScene({ frame, blend }: Scene): Scene | null {
    if (!this.ghost) return null;
    this.ghost.playhead.seek(frame);
    return this.ghost.playhead.frame === frame ? this.ghost.playhead.scene(blend) : null;
  }

  /** How far the player's score is ahead of the ghost's at the frame shown. */
  lead(): number | null {
    if (!this.ghost) return null;
    const { game, playhead } = this.machine;
    this.ghost.playhead.seek(playhead.frame);
    return (
      game.status(playhead.step.state).score - game.status(this.ghost.playhead.step.state).score
    );
  }

  /** The history, ready to be written: whole, or for a reader that knows its first frames. */
  toReplay(knownFrames = 0): Replay {
    return toReplay({ ...this.machine.round, player: this.player }, knownFrames);
  }
}
