import { createStore, type StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { LOOP_ACTION } from '../../shared/engine/echo/script';
import { rulesKey } from '../../shared/engine/game';
import { isSameRound, type PlayerId } from '../../shared/engine/history/identity';
import { isSingleStage, type Ghost, type Round } from '../../shared/engine/history/round';
import { Playhead } from '../../shared/engine/playback/playhead';
import { TimeMachine, type Origin } from '../../shared/engine/playback/time-machine';
import type { Scene } from '../../shared/engine/scene';
import { roundKeyOf, type Replay } from '../../shared/replay/replay';
import { toReplay } from '../../shared/replay/to-replay';
import { nameOf } from '../../shared/store/disk';
import type { FileHandle } from '../../shared/store/file-handle';
import type { LibraryEntry } from '../../shared/store/replays/replay-library';
import { replayName } from '../../shared/store/replays/replay-names';
import { viewOf } from '../games/catalogue';
import type { GameView } from '../games/game-view';
import type { SettingsStore } from '../services/settings';
import { EchoControls } from './echo/echo-controls';
import { readHud, type Hud } from './hud';
import type { LevelsResult, ScoreResult, StageResult } from './results/shown-results';

// How far into its celebration the picture of a cleared stage stands.
const CELEBRATION_SECONDS = 0.5;

/** One round in the window: its time machine, the view that draws it, and any ghost. */
export class Session {
  readonly view: GameView;
  readonly machine: TimeMachine;
  /** Null unless the mode has loops. */
  readonly echo: EchoControls | null;
  readonly hud: StoreApi<Hud>;
  /** The round's latest ending, once its score is on disk. */
  readonly result = createStore<ScoreResult | null>(() => null);
  /** The stage that live play last cleared. */
  readonly stageResult = createStore<StageResult | null>(() => null);
  /** The latest ending that could set a best on players' levels. */
  readonly levelsResult = createStore<LevelsResult | null>(() => null);
  /** The collectables for which this round has set a record. */
  readonly newRecords = createStore<readonly string[]>(() => []);
  /** Whether play stops when a stage is cleared, though the rules would run on. */
  readonly singleStage: boolean;
  /** Who is at the controls. The turn never passes while a session is in the window. */
  readonly playerId: PlayerId;
  /** The name of the library's file that the round is autosaved in. */
  readonly autosaveName: string;
  /** Whether the hint that teaches rewinding is on screen. */
  readonly coaching = createStore(() => false);
  private readonly ghostPlayhead: Playhead | null;
  /** The state for which the player asked for a hint. */
  private hinted: unknown = null;

  constructor(
    readonly initial: Round,
    readonly origin: Origin,
    private readonly settings: SettingsStore,
    /** The file that the round is watched or continued from, if any. */
    public file: FileHandle | null = null,
  ) {
    this.view = viewOf(initial.line.game.id);
    this.singleStage = isSingleStage(initial);
    this.playerId = settings.playerId;
    const goesOnInFile = file && origin !== 'opened' && initial.owner === this.playerId;
    this.autosaveName = goesOnInFile
      ? nameOf(file.token)
      : replayName({ ...initial, definition: initial.line.definition }, crypto.randomUUID());
    this.machine = new TimeMachine(initial, origin, {
      owner: settings.playerId,
      id: crypto.randomUUID(),
    });
    this.ghostPlayhead = initial.ghost && new Playhead(initial.ghost.line);
    this.echo = EchoControls.of(this.machine, this.view.echo);
    this.hud = createStore(() => readHud(this, null));
  }

  /** Whether the round came from a file, and the player has not played on. */
  get watching(): boolean {
    return this.origin === 'opened' && !this.machine.played;
  }

  /** Whether the round has been played to its end: that of its rules, or of its single stage. */
  get finished(): boolean {
    const { line } = this.machine.round;
    return line.status.over || (this.singleStage && this.stageResult.getState()?.line === line);
  }

  /** Whether it stands at that end. */
  get ended(): boolean {
    const { playhead, transport } = this.machine;
    return playhead.over || (transport.speed === 0 && playhead.atEnd && this.finished);
  }

  /** What the round is a race against, if it is one. */
  get ghost(): Ghost | null {
    return this.initial.ghost;
  }

  /** Whose round it is: that of the file it came from, until the player plays on. */
  get player(): string {
    return this.watching ? this.initial.player : this.settings.nameOf(this.playerId);
  }

  /** Whether a hint is to be drawn on the frame shown. */
  get hinting(): boolean {
    return this.hinted === this.machine.playhead.step.state;
  }

  /** A key or button goes down on an action. */
  press(source: string, action: string): void {
    if (action === LOOP_ACTION && this.echo?.savesSelf()) return;
    this.machine.input.press(source, action);
  }

  /** Brings the HUD up to date. */
  refreshHud(): void {
    const old = this.hud.getState();
    const hud = readHud(this, old);
    if (!shallow(hud, old)) this.hud.setState(hud, true);
  }

  /** Draws a hint until the next move. */
  showHint(): void {
    this.hinted = this.machine.playhead.step.state;
  }

  /** What to draw now. */
  scene(): Scene {
    const encore = this.echo?.encore.getState();
    if (encore) return { ...encore.scene(), encore: true };
    return this.clearedScene() ?? this.machine.scene();
  }

  /** At the end of a single stage, its own last picture: the rules are in the next one by then. */
  clearedScene(): Scene | null {
    const { playhead } = this.machine;
    const result = this.stageResult.getState();
    if (!result || !this.ended || playhead.over) return null;
    const next = playhead.scene(1, result.to);
    const state = this.view.stages?.asCleared?.(next.state);
    if (!state) return playhead.scene(1, result.to - 1);
    // Whatever else has just happened would hang there for good, half drawn.
    const events = next.events
      .filter(({ mark }) => mark === 'stage')
      .map((event) => ({ ...event, age: CELEBRATION_SECONDS }));
    return { ...next, state, previous: state, events };
  }

  /** The ghost at the moment of the player's scene; null once its round has ended. */
  ghostScene({ frame, blend }: Scene): Scene | null {
    if (!this.ghostPlayhead) return null;
    this.ghostPlayhead.seek(frame);
    return this.ghostPlayhead.frame === frame ? this.ghostPlayhead.scene(blend) : null;
  }

  /** How far the player's score is ahead of the ghost's at the frame shown. */
  lead(): number | null {
    if (!this.ghostPlayhead) return null;
    const { game, playhead } = this.machine;
    this.ghostPlayhead.seek(playhead.frame);
    return (
      game.status(playhead.step.state).score - game.status(this.ghostPlayhead.step.state).score
    );
  }

  /** The history, ready to be written. */
  toReplay(): Replay {
    return toReplay({ ...this.machine.round, player: this.player });
  }
}

/** Whether a library entry holds a round, at whatever point in it. */
export function isRoundOf(entry: LibraryEntry, { id, line }: Round): boolean {
  const { definition } = line;
  return (
    rulesKey(entry.definition.id) === rulesKey(definition.id) &&
    isSameRound(roundKeyOf(entry), { id, seed: definition.seed })
  );
}
