import { createStore } from 'zustand/vanilla';
import type { LoopState } from '../../../shared/engine/echo/loop-state';
import { playScripts } from '../../../shared/engine/echo/solution';
import { beginRound, type Round } from '../../../shared/engine/history/round';
import type { TimeMachine } from '../../../shared/engine/playback/time-machine';

/** How a player is getting on with a stage. */
interface Struggle {
  /** Loops redone, rounds given up or lost, and loops begun beyond par. */
  readonly failures: number;
  readonly hinted: boolean;
}

/** What the play screen adds to a round of an echo mode. */
export class EchoControls {
  readonly struggle = createStore<Struggle>(() => ({ failures: 0, hinted: false }));
  /** The winning loop, while it is being shown again. */
  readonly encore = createStore<TimeMachine | null>(() => null);
  /** Whether the player is hurrying time. */
  hurrying = false;
  private foreseen: number | null = null;

  private constructor(
    private readonly machine: TimeMachine,
    /** How the loops stand in a state of the round. */
    readonly loopsIn: (state: unknown) => LoopState,
  ) {}

  /** The controls for a machine's round; null if its mode has no loops. */
  static of(machine: TimeMachine): EchoControls | null {
    const loopsIn = machine.game.loopState?.bind(machine.game);
    return loopsIn ? new EchoControls(machine, loopsIn) : null;
  }

  /** How the loops stand at the frame shown. */
  get loops(): LoopState {
    return this.loopsIn(this.machine.playhead.step.state);
  }

  /** The tick at which the player is asking where the echoes are, if any. */
  get foresight(): number | null {
    return this.foreseen;
  }

  /** Has the echoes drawn at another tick as well, or stops that. */
  foresee(tick: number | null): void {
    this.foreseen = tick;
  }

  /** Plays the round again from the start of one self's loop. What is given up stays as a branch. */
  redoFrom(index: number): void {
    const { machine } = this;
    const last = this.loopsIn(machine.round.line.end.state);
    const { start } = last.echoes[index] ?? last;
    const givesUp = machine.transport.mode === 'recording' && !machine.playhead.over;
    if (givesUp && start < machine.playhead.frame) this.fail();
    machine.seek(start);
    machine.takeOver();
  }

  /** Redoes the loop that is shown or, from its very start, the one before. */
  redoLoop(): void {
    const { echoes, tick } = this.loops;
    this.redoFrom(Math.max(0, echoes.length - (tick === 0 ? 1 : 0)));
  }

  /** Counts a failed try. */
  fail(): void {
    this.struggle.setState(({ failures }) => ({ failures: failures + 1 }));
  }

  /** Shows the stage's hint, or puts it away. */
  toggleHint(): void {
    this.struggle.setState(({ hinted }) => ({ hinted: !hinted }));
  }

  /** The stage's solution, as a round that nobody here has played. */
  solution(): Round {
    const { game, definition } = this.machine.round.line;
    const line = playScripts(game, definition.options.stage ?? 1);
    const round = beginRound(game, {
      ...line.definition,
      id: undefined,
      player: '',
      recorded: null,
    });
    return { ...round, line, owner: null };
  }
}
