import { createStore, type StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { parOf, type LoopState } from '../../../shared/engine/echo/loop-state';
import { loopsAtEnd, selvesOf } from '../../../shared/engine/echo/recorded-loop';
import type { Snag } from '../../../shared/engine/echo/retake';
import { playFromStart } from '../../../shared/engine/echo/solution';
import { winningWaits } from '../../../shared/engine/echo/wait-out';
import type { Line } from '../../../shared/engine/history/line';
import { beginRound, type Round } from '../../../shared/engine/history/round';
import type { Drawable, Resettable } from '../../../shared/engine/playback/loop';
import type { TimeMachine } from '../../../shared/engine/playback/time-machine';
import type { EchoAids } from '../../games/echo-aids';
import { Hints, type HintStep } from './hints';
import { LaterSelves, type GivenUp } from './later-selves';

/** What React shows of an echo mode, besides the HUD. */
interface EchoHud {
  readonly givenUp: GivenUp;
  readonly hasBegunLoop: boolean;
  readonly won: boolean;
  readonly canKeep: boolean;
  readonly snag: Snag | null;
  readonly paradox: string | null;
  readonly nextHint: HintStep;
  /** Whether the live self is one too many for three stars. */
  readonly isOverPar: boolean;
}

/** What the play screen adds to a round of an echo mode. It observes the loop while it is in play. */
export class EchoControls implements Drawable, Resettable {
  readonly hints: Hints;
  readonly later: LaterSelves;
  readonly hud: StoreApi<EchoHud>;
  /** The winning loop, while it is being shown again. */
  readonly encore = createStore<TimeMachine | null>(() => null);
  /** Whether the campaign's ending is on show. */
  readonly showsFinale = createStore(() => false);
  /** Whether the player is hurrying time. */
  hurrying = false;
  private foreseen: number | null = null;

  private constructor(
    private readonly machine: TimeMachine,
    /** How the loops stand in a state of the round. */
    readonly loopsIn: (state: unknown) => LoopState,
    readonly aids: EchoAids,
  ) {
    this.hints = new Hints(this, aids);
    this.later = new LaterSelves(machine);
    this.hud = createStore(() => this.readHud());
    // The solver answers in its own time, when the loop may be at rest.
    this.hints.shown.subscribe(() => this.draw());
  }

  /** The controls for a machine's round; null if its mode has no loops. */
  static of(machine: TimeMachine, aids: EchoAids = {}): EchoControls | null {
    const loopsIn = machine.game.loopState?.bind(machine.game);
    return loopsIn ? new EchoControls(machine, loopsIn, aids) : null;
  }

  /** The round's main line. */
  get line(): Line {
    return this.machine.round.line;
  }

  /** The number of the frame shown. */
  get frame(): number {
    return this.machine.playhead.frame;
  }

  /** How the loops stand at the frame shown. */
  get loops(): LoopState {
    return this.loopsIn(this.machine.playhead.step.state);
  }

  /** The cause in a sentence, if the frame shown is a paradox. */
  get paradox(): string | null {
    return this.aids.paradox?.(this.machine.playhead.step.state) ?? null;
  }

  /** The tick at which the player is asking where the echoes are, if any. */
  get foresight(): number | null {
    return this.foreseen;
  }

  draw(): void {
    this.hints.follow();
    const hud = this.readHud();
    if (!shallow(hud, this.hud.getState())) this.hud.setState(hud, true);
  }

  reset(): void {
    this.hints.close();
  }

  /** Has the echoes drawn at another tick as well, or stops that. */
  foresee(tick: number | null): void {
    this.foreseen = tick;
  }

  /** Pauses at a tick of one self's loop, or as near to it as that self got. */
  seek(self: number, tick: number): void {
    const loop = selvesOf(loopsAtEnd(this.line))[self];
    if (loop) this.machine.seek(loop.start + Math.min(tick, loop.poses.length - 1));
  }

  /** Plays the round again from the start of one self's loop. What is given up stays as a branch. */
  redoFrom(self: number): void {
    this.seek(self, 0);
    this.machine.takeOver();
  }

  /** Redoes the loop that is shown or, from its very start, the one before. */
  redoLoop(): void {
    const { echoes, tick } = this.loops;
    this.redoFrom(Math.max(0, echoes.length - (tick === 0 ? 1 : 0)));
  }

  /**
   * Stands in for an End loop that would waste a self, and tells whether it did. A loop that has not
   * begun goes on, and one that waiting would win is waited out.
   */
  savesSelf(): boolean {
    const { machine, frame } = this;
    if (machine.transport.mode !== 'recording' || machine.input.hasPressed) return false;
    if (this.loops.tick === 0) return true;
    const waits = winningWaits(this.line.take(frame));
    if (waits.length === 0) return false;
    machine.recordFrom(frame, waits);
    machine.takeOver();
    return true;
  }

  /** Takes back the move that made a paradox. */
  leaveParadox(): void {
    this.machine.seek(this.machine.playhead.frame - 1);
    this.machine.takeOver();
  }

  /** The win that the hints have led to, as a round that nobody here has played. */
  solution(): Round {
    const line = playFromStart(this.line, this.hints.win);
    const start = { ...line.definition, id: undefined, player: '', recorded: null };
    return { ...beginRound(line.game, start), line, owner: null };
  }

  private readHud(): EchoHud {
    const { givenUp, isOffered, snag } = this.later;
    const { paradox, hints, loops } = this;
    return {
      givenUp,
      hasBegunLoop: loops.tick > 0,
      won: loops.outcome === 'won',
      canKeep: isOffered,
      snag,
      paradox,
      nextHint: hints.next,
      isOverPar: loops.selves.length > parOf(loops.stage),
    };
  }
}
