import type { Game } from '../game';
import { isPractice } from '../history/fairness';
import { FIRST_PLAYER } from '../history/identity';
import {
  toggleBookmark,
  type Branch,
  type Claim,
  type RewindCause,
  type Round,
} from '../history/round';
import type { Input } from '../input';
import type { Scene } from '../scene';
import { CommandStack } from './command-stack';
import { Driver, type Tick } from './driver';
import { InputBuffer } from './input-buffer';
import { paceOf, type Pace } from './pace';
import type { Playhead } from './playhead';
import { Recorder } from './recorder';
import { PAUSED_REPLAY, RECORDING, type Transport } from './transport';
import type { Start, Wait } from './wait';

/**
 * How a round came to be here: new and waiting for its start, left cleanly and continued, brought
 * back after a crash, or opened from a file.
 */
export type Origin = Start | 'continued' | 'recovered' | 'opened';

const BROUGHT_BACK_BY: Partial<Record<Origin, RewindCause>> = {
  opened: 'file',
  recovered: 'crash',
};

/** The control panel's functions, for any game: plays, pauses, undoes, rewinds and takes over. */
export class TimeMachine<State = unknown> {
  readonly game: Game<State>;
  readonly pace: Pace;
  readonly input: InputBuffer;
  readonly playhead: Playhead<State>;
  private readonly recorder: Recorder<State>;
  private readonly commands: CommandStack;
  private readonly driver: Driver<State>;

  constructor(
    round: Round<State>,
    origin: Origin,
    claim: Claim = { owner: FIRST_PLAYER, id: null },
  ) {
    this.game = round.line.game;
    this.pace = paceOf(this.game);
    this.input = new InputBuffer(this.game);
    this.recorder = new Recorder(round, BROUGHT_BACK_BY[origin], claim);
    this.playhead = this.recorder.playhead;
    this.commands = new CommandStack(this.playhead);
    const transport = origin === 'opened' ? PAUSED_REPLAY : RECORDING;
    this.driver = new Driver(this.pace, this.input, this.recorder, this.commands, transport);
    if (this.playhead.over) this.pause();
    else if (origin === 'continued' || origin === 'recovered') this.driver.countIn();
    else if (origin !== 'opened') this.driver.waitFor({ until: origin });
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
  get endsInPresent(): boolean {
    return this.recorder.endsInPresent;
  }

  /** How many pauses a pure round on the clock has left; below 0, going on is a rewind. Else null. */
  get pausesLeft(): number | null {
    return this.recorder.pausesLeft;
  }

  /** Whether the field is to be hidden: such a round has stopped, and that took none of its pauses. */
  get hidesField(): boolean {
    return this.transport.speed === 0 && this.recorder.looksAreCounted;
  }

  /** Whether the next live frame will be a slow one, and take the round off the boards. */
  get slowsIntoPractice(): boolean {
    return this.transport.liveSpeed < 1 && this.game.scored && !isPractice(this.round);
  }

  /** Recording or replaying, and how fast. */
  get transport(): Transport {
    return this.driver.transport;
  }

  /** What live play is waiting for, if anything. */
  get wait(): Wait | null {
    return this.driver.wait;
  }

  /** Whether the picture changes by itself. If not, nothing needs to run until the next input. */
  get moving(): boolean {
    return this.driver.moving;
  }

  /** What to draw now. */
  scene(): Scene<State> {
    return this.driver.scene();
  }

  /** Goes on live from the frame shown, or plays the replay on: from its end, over again. */
  play(): void {
    if (this.transport.speed > 0) return;
    if (this.transport.mode === 'recording') this.takeOver();
    else if (this.playhead.atEnd) this.rewind();
    else this.driver.signal({ type: 'play' });
  }

  /** Stops, exactly on the frame shown, because the player asked to. */
  pause(): void {
    this.recorder.countPause();
    this.interrupt();
  }

  /** Stops for something that came between the player and the round. It takes none of their pauses. */
  interrupt(): void {
    this.driver.stop();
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
    this.driver.signal({ type: 'watch' });
  }

  /** The player goes on live from the frame shown, unless the round is over there. */
  takeOver(): void {
    if (this.playhead.over) return;
    this.driver.signal({ type: 'record' });
    this.driver.countIn();
  }

  /** Records inputs after a frame as if the player had made them, as one step of Undo. */
  recordFrom(frame: number, inputs: readonly Input[]): void {
    this.seek(frame);
    this.driver.recordAll(inputs);
  }

  /** Takes over three seconds, or three moves, earlier. */
  tryAgain(): void {
    for (let step = 0; step < this.pace.retrySteps; step++) this.undo();
    this.takeOver();
  }

  /** Changes the speed of a replay, or of live play on the clock, by one notch. */
  shiftSpeed(direction: 'slower' | 'faster'): void {
    const live = this.transport.mode === 'recording';
    if (live && !this.pace.realTime) return;
    this.driver.signal({ type: direction });
    // One stray key must not make a round Practice, so it stops before its first slow frame.
    if (live && this.slowsIntoPractice && !this.driver.unstarted) this.interrupt();
  }

  /** Has live play on the clock run at one of the speeds that the transport offers. */
  setLiveSpeed(speed: number): void {
    if (this.pace.realTime) this.driver.signal({ type: 'set-live-speed', speed });
  }

  /** Runs time backwards, ever faster, until `letGo`. */
  goBack(): void {
    if (this.transport.speed < 0 || this.playhead.frame === 0) return;
    // A round that ended in live play was never paused by the player.
    const resumes =
      this.transport.speed > 0 || (this.transport.mode === 'recording' && this.playhead.over);
    this.undo();
    this.driver.signal({ type: 'go-back', resumes });
  }

  /** Carries on as before `goBack`, with no countdown. Live play eases up to its speed. */
  letGo(): void {
    if (this.transport.speed < 0) this.driver.letGo();
  }

  /** Makes a branch the main line, paused at its last frame. */
  switchTo(branch: Branch<State>): void {
    this.recorder.switchTo(branch);
    this.seek(branch.line.length);
  }

  /** Sets or removes a bookmark on the frame shown. */
  toggleBookmark(): void {
    this.recorder.amend({ bookmarks: toggleBookmark(this.round, this.playhead.frame).bookmarks });
  }

  /** Gives the round a title. */
  retitle(title: string): void {
    this.recorder.amend({ title });
  }

  /** Ends a countdown early. */
  skipCountdown(): void {
    if (this.wait?.until === 'countdown') this.driver.waitFor(null);
  }

  /** Lets real time pass, and gives the frames that were played or replayed in it. */
  advance(seconds: number): Tick[] {
    return this.driver.advance(seconds);
  }

  private travel(move: () => void): void {
    this.pause();
    this.input.startAfresh();
    move();
  }
}
