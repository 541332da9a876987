import { CommandStack } from './command-stack';
import type { Game, GameEvent } from './game';
import { FIRST_PLAYER } from './identity';
import { InputBuffer } from './input-buffer';
import { paceOf, type Pace } from './pace';
import { Pacer } from './pacer';
import type { Playhead } from './playhead';
import { Recorder } from './recorder';
import type { Branch, Claim, Round } from './round';
import type { Scene } from './scene';
import { PAUSED_REPLAY, RECORDING, transition, type Signal, type Transport } from './transport';
import { COUNTDOWN, passTime, type Start, type Wait } from './wait';

// Views finish a move's glide in about this share of the time that the frame takes to settle.
const GLIDE_SHARE = 0.35;

/**
 * How a round came to be here: new and waiting for its start, left cleanly and continued, brought
 * back after a crash, or opened from a file.
 */
export type Origin = Start | 'continued' | 'recovered' | 'opened';

/** A frame that time has just run forward into. */
export interface Tick {
  readonly events: readonly GameEvent[];
  /** Whether it was played, and not replayed. */
  readonly live: boolean;
  readonly over: boolean;
}

/** The control panel's functions, for any game: plays, pauses, undoes, rewinds and takes over. */
export class TimeMachine<State = unknown> {
  readonly game: Game<State>;
  readonly pace: Pace;
  readonly input: InputBuffer;
  readonly playhead: Playhead<State>;
  private readonly recorder: Recorder<State>;
  private readonly commands: CommandStack;
  private readonly pacer: Pacer;
  private currentTransport: Transport;
  private waiting: Wait | null = null;

  constructor(
    round: Round<State>,
    origin: Origin,
    claim: Claim = { owner: FIRST_PLAYER, id: null },
  ) {
    this.game = round.line.game;
    this.pace = paceOf(this.game);
    this.input = new InputBuffer(this.game);
    this.recorder = new Recorder(round, origin !== 'opened' && origin !== 'recovered', claim);
    this.playhead = this.recorder.playhead;
    this.commands = new CommandStack(this.playhead);
    this.pacer = new Pacer(this.pace);
    this.currentTransport = origin === 'opened' ? PAUSED_REPLAY : RECORDING;
    if (this.playhead.over) this.pause();
    else if (origin === 'continued' || origin === 'recovered') this.goLive();
    else if (origin !== 'opened') this.waiting = this.pace.waitFor({ until: origin });
  }

  /** The round as it stands. */
  get round(): Round<State> {
    return this.recorder.round;
  }

  /** Whether a live frame has been played since the round was begun, opened or continued. */
  get played(): boolean {
    return this.recorder.played;
  }

  /** Whether the round's last frame is the player's present, and not one that they came back to. */
  get unbroken(): boolean {
    return this.recorder.unbroken;
  }

  /** How many pauses a pure round on the clock has left; below 0, going on is a rewind. Else null. */
  get pausesLeft(): number | null {
    return this.recorder.pausesLeft;
  }

  /** Whether the field is to be hidden: such a round has stopped, and that took none of its pauses. */
  get veiled(): boolean {
    return this.transport.speed === 0 && this.recorder.looksAreCounted;
  }

  /** Recording or replaying, and how fast. */
  get transport(): Transport {
    return this.currentTransport;
  }

  /** What live play is waiting for, if anything. */
  get wait(): Wait | null {
    return this.transport.mode === 'recording' && this.transport.speed > 0 ? this.waiting : null;
  }

  /** Whether the picture changes by itself. If not, nothing needs to run until the next input. */
  get moving(): boolean {
    if (this.pacer.settling) return true;
    if (this.transport.speed < 0) return this.playhead.frame > 0;
    if (this.transport.speed === 0) return false;
    if (this.transport.mode === 'replaying') return true;
    return this.pace.realTime && (!this.waiting || this.waiting.until === 'countdown');
  }

  /** What to draw now. */
  scene(): Scene<State> {
    const { playhead, pacer } = this;
    // Going back at input pace, the move that was just taken back glides home.
    const unmaking = !this.pace.realTime && this.transport.speed < 0 && this.moving;
    if (unmaking) return playhead.scene(pacer.fraction * GLIDE_SHARE, playhead.frame + 1);
    return playhead.scene(pacer.blend);
  }

  /** Goes on live from the frame shown, or plays the replay on: from its end, over again. */
  play(): void {
    if (this.transport.speed > 0) return;
    if (this.transport.mode === 'recording') this.takeOver();
    else if (this.playhead.atEnd) this.rewind();
    else this.signal({ type: 'play' });
  }

  /** Stops, exactly on the frame shown, because the player asked to. */
  pause(): void {
    this.recorder.countPause();
    this.interrupt();
  }

  /** Stops for something that came between the player and the round. It takes none of their pauses. */
  interrupt(): void {
    this.signal({ type: 'pause' });
    this.pacer.rest();
  }

  /** Pauses, and takes back one frame or gesture. */
  undo(): void {
    this.travel(() => this.commands.undo());
  }

  /** Pauses, and does again what `undo` took back. */
  redo(): void {
    this.travel(() => this.commands.redo());
  }

  /** Pauses on a frame. */
  seek(frame: number): void {
    this.travel(() => this.playhead.seek(frame));
  }

  /** Goes to frame 0 and replays the round. */
  rewind(): void {
    this.seek(0);
    this.signal({ type: 'watch' });
  }

  /** The player goes on live from the frame shown, unless the round is over there. */
  takeOver(): void {
    if (this.playhead.over) return;
    this.signal({ type: 'record' });
    this.goLive();
  }

  /** Takes over three seconds, or three moves, earlier. */
  tryAgain(): void {
    for (let step = 0; step < this.pace.retrySteps; step++) this.undo();
    this.takeOver();
  }

  /** Changes a replay's speed by one notch. */
  shiftSpeed(direction: 'slower' | 'faster'): void {
    this.signal({ type: direction });
  }

  /** Runs time backwards, ever faster, until `letGo`. */
  goBack(): void {
    if (this.transport.speed < 0 || this.playhead.frame === 0) return;
    // A round that ended in live play was never paused by the player.
    const resumes =
      this.transport.speed > 0 || (this.transport.mode === 'recording' && this.playhead.over);
    this.undo();
    this.signal({ type: 'go-back', resumes });
  }

  /** Carries on as before `goBack`, with no countdown. Live play eases up to its speed. */
  letGo(): void {
    if (this.transport.speed >= 0) return;
    this.signal({ type: 'let-go' });
    this.pacer.rest();
    if (this.transport.mode === 'recording' && this.transport.speed > 0) this.pacer.easeIn();
    this.input.startAfresh();
    this.waiting = null;
  }

  /** Makes a branch the main line, paused at its last frame. */
  switchTo(branch: Branch<State>): void {
    this.recorder.switchTo(branch);
    this.seek(branch.line.length);
  }

  /** Sets or removes a bookmark on the frame shown. */
  toggleBookmark(): void {
    this.recorder.toggleBookmark();
  }

  /** Gives the round a title. */
  retitle(title: string): void {
    this.recorder.retitle(title);
  }

  /** Ends a countdown early. */
  skipCountdown(): void {
    if (this.wait?.until === 'countdown') this.waiting = null;
  }

  /** Lets real time pass, and gives the frames that were played or replayed in it. */
  advance(seconds: number): Tick[] {
    const live = this.transport.mode === 'recording' && this.transport.speed >= 0;
    const ticks = live ? this.playLive(seconds) : this.playBack(seconds);
    if (ticks.length > 0) this.pacer.unsettle();
    this.pacer.settle(seconds);
    return ticks;
  }

  private playLive(seconds: number): Tick[] {
    const ticks: Tick[] = [];
    const { input, playhead } = this;
    const due = this.pace.liveFrames(input, () => this.liveFramesDue(seconds));
    while (!playhead.over && !due.next().done) {
      this.recorder.record(input.next(playhead.line.controlsAt(playhead.frame)));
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
    return this.waiting ? 0 : this.pacer.framesDue(seconds, 1);
  }

  private playBack(seconds: number): Tick[] {
    this.input.startAfresh();
    const { frame } = this.playhead;
    const due = this.pacer.framesDue(seconds, this.transport.speed);
    if (this.transport.speed < 0) {
      this.playhead.seek(frame + due);
      this.signal({ type: 'keep-going-back', seconds });
      return [];
    }
    const ticks: Tick[] = [];
    for (const command of this.commands.frames(frame, frame + due)) {
      command.execute();
      ticks.push(this.tick(false));
    }
    if (this.playhead.atEnd) this.stopAtEnd();
    return ticks;
  }

  private tick(live: boolean): Tick {
    return { events: this.playhead.step.events, live, over: this.playhead.over };
  }

  // At input pace the last move still has to finish its glide.
  private stopAtEnd(): void {
    this.signal({ type: 'pause' });
    this.pacer.land();
    this.input.startAfresh();
  }

  private goLive(): void {
    this.input.startAfresh();
    const unstarted = this.waiting && this.waiting.until !== 'countdown';
    if (!unstarted) this.waiting = this.pace.waitFor(COUNTDOWN);
  }

  private travel(move: () => void): void {
    this.pause();
    this.input.startAfresh();
    move();
  }

  private signal(signal: Signal): void {
    this.currentTransport = transition(this.transport, signal);
  }
}
