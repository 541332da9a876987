import type { GameEvent } from '../game';
import type { Input } from '../input';
import type { Scene } from '../scene';
import type { CommandStack } from './command-stack';
import type { InputBuffer } from './input-buffer';
import type { Pace } from './pace';
import { Pacer } from './pacer';
import type { Recorder } from './recorder';
import { transition, type Signal, type Transport } from './transport';
import { COUNTDOWN, passTime, type Wait } from './wait';

/** A frame that time has just run forward into. */
export interface Tick {
  readonly events: readonly GameEvent[];
  /** Whether it was played, and not replayed. */
  readonly live: boolean;
  readonly over: boolean;
}

/** Makes time pass as the transport says: records frames, replays them, or runs back over them. */
export class Driver<State = unknown> {
  private readonly pacer: Pacer;
  private waiting: Wait | null = null;
  /** The last frame of `recordAll`, until the next `advance` gives it. */
  private unannounced: Tick[] = [];

  constructor(
    private readonly pace: Pace,
    private readonly input: InputBuffer,
    private readonly recorder: Recorder<State>,
    private readonly commands: CommandStack,
    private currentTransport: Transport,
  ) {
    this.pacer = new Pacer(pace);
  }

  /** Recording or replaying, and how fast. */
  get transport(): Transport {
    return this.currentTransport;
  }

  /** What live play is waiting for, if anything. */
  get wait(): Wait | null {
    return this.transport.mode === 'recording' && this.transport.speed > 0 ? this.waiting : null;
  }

  /** Whether the round is still waiting for what sets it going. */
  get unstarted(): boolean {
    return this.waiting !== null && this.waiting.until !== 'countdown';
  }

  /** Whether the picture changes by itself. */
  get moving(): boolean {
    if (this.pacer.settling) return true;
    if (this.transport.speed < 0) return this.recorder.playhead.frame > 0;
    if (this.transport.speed === 0) return false;
    if (this.transport.mode === 'replaying') return true;
    return this.pace.realTime && !this.unstarted;
  }

  /** What to draw now. */
  scene(): Scene<State> {
    const { playhead } = this.recorder;
    // Going back at input pace, the move that was just taken back glides home.
    const unmaking = !this.pace.realTime && this.transport.speed < 0 && this.moving;
    if (unmaking)
      return playhead.scene(this.pacer.fraction * this.pace.glideShare, playhead.frame + 1);
    return playhead.scene(this.pacer.blend);
  }

  /** Changes the transport. */
  signal(signal: Signal): void {
    this.currentTransport = transition(this.transport, signal);
  }

  /** Stops, exactly on the frame shown. */
  stop(): void {
    this.signal({ type: 'pause' });
    this.pacer.rest();
  }

  /** Has live play wait for something, or with null for nothing. */
  waitFor(wait: Wait | null): void {
    this.waiting = wait && this.pace.waitFor(wait);
  }

  /** Readies live play with a countdown, unless the round is still waiting for its start. */
  countIn(): void {
    this.input.startAfresh();
    if (!this.unstarted) this.waitFor(COUNTDOWN);
  }

  /** Ends a run backwards, with no countdown. Live play eases up to its speed. */
  letGo(): void {
    this.signal({ type: 'let-go' });
    this.pacer.rest();
    if (this.transport.mode === 'recording' && this.transport.speed > 0) this.pacer.easeIn();
    this.input.startAfresh();
    this.waiting = null;
  }

  /** Records frames after the one shown, at once and as one step of Undo, and stops on the last. */
  recordAll(inputs: readonly Input[]): void {
    const start = this.recorder.playhead.frame;
    this.signal({ type: 'record' });
    this.stop();
    for (const input of inputs) this.recorder.record(input);
    this.commands.joinFrom(start);
    if (inputs.length > 0) this.unannounced = [this.tick(true)];
  }

  /** Lets real time pass, and gives the frames that were played or replayed in it. */
  advance(seconds: number): Tick[] {
    const live = this.transport.mode === 'recording' && this.transport.speed >= 0;
    const ticks = live ? this.playLive(seconds) : this.playBack(seconds);
    ticks.unshift(...this.unannounced.splice(0));
    if (ticks.length > 0) this.pacer.unsettle();
    this.pacer.settle(seconds);
    return ticks;
  }

  private playLive(seconds: number): Tick[] {
    const ticks: Tick[] = [];
    const { input, recorder } = this;
    const { playhead } = recorder;
    const due = this.pace.liveFrames(input, () => this.liveFramesDue(seconds));
    while (!playhead.over && !due.next().done) {
      recorder.record(input.next(playhead.line.controlsAt(playhead.frame)));
      if (this.transport.liveSpeed < 1) recorder.amend({ slowed: true });
      ticks.push(this.tick(true));
    }
    // At input pace a move made while paused plays at once.
    if (ticks.length > 0) this.signal({ type: 'play' });
    if (playhead.over) this.stopAtEnd();
    return ticks;
  }

  private liveFramesDue(seconds: number): number {
    if (this.transport.speed === 0) {
      this.input.startAfresh();
      return 0;
    }
    this.waiting &&= passTime(this.waiting, seconds, this.input);
    return this.waiting ? 0 : this.pacer.framesDue(seconds, this.transport.speed);
  }

  private playBack(seconds: number): Tick[] {
    this.input.startAfresh();
    const { playhead } = this.recorder;
    const { frame } = playhead;
    const due = this.pacer.framesDue(seconds, this.transport.speed);
    if (this.transport.speed < 0) {
      playhead.seek(frame + due);
      this.signal({ type: 'keep-going-back', seconds });
      return [];
    }
    const ticks: Tick[] = [];
    for (const command of this.commands.frames(frame, frame + due)) {
      command.execute();
      ticks.push(this.tick(false));
    }
    if (playhead.atEnd) this.stopAtEnd();
    return ticks;
  }

  private tick(live: boolean): Tick {
    const { step, over } = this.recorder.playhead;
    return { events: step.events, live, over };
  }

  // At input pace the last move still has to finish its glide.
  private stopAtEnd(): void {
    this.signal({ type: 'pause' });
    this.pacer.land();
    this.input.startAfresh();
  }
}
