import type { Line } from '../history/line';
import {
  claimRound,
  forkAt,
  switchTo,
  type Branch,
  type Claim,
  type RewindCause,
  type Round,
} from '../history/round';
import type { Input } from '../input';
import { countsPauses, pausesLeft } from './pauses';
import { Playhead } from './playhead';

/** Writes a round's history at the playhead, and keeps the count of rewinds honest. */
export class Recorder<State = unknown> {
  readonly playhead: Playhead<State>;
  private currentRound: Round<State>;
  /** The line whose last frame is the player's present; null if they have none in this round. */
  private present: Line<State> | null;
  private recorded = false;
  /** Whether a pause has been counted since the last live frame. */
  private paused = false;

  /** `broughtBackBy` is given if even playing on from the last frame is a rewind. */
  constructor(
    round: Round<State>,
    private readonly broughtBackBy: RewindCause | undefined,
    private readonly claim: Claim,
  ) {
    this.currentRound = round;
    this.playhead = new Playhead(round.line);
    this.present = broughtBackBy ? null : round.line;
  }

  /** The round as it stands. */
  get round(): Round<State> {
    return this.currentRound;
  }

  /** Whether any live frame has been played here. */
  get played(): boolean {
    return this.recorded;
  }

  /** Whether playing on from the last frame would be no rewind, as far as the line goes. */
  get endsInPresent(): boolean {
    return this.currentRound.line === this.present;
  }

  /** How many pauses are left; null if they are not counted. See `pauses.ts`. */
  get pausesLeft(): number | null {
    return this.endsInPresent && countsPauses(this.currentRound)
      ? pausesLeft(this.currentRound)
      : null;
  }

  /** Whether a look at the field, with the clock stopped, would take one of those. */
  get looksAreCounted(): boolean {
    return !this.paused && this.pausesLeft !== null;
  }

  /** Counts a pause with the field in view: one, whatever is done until the next live frame. */
  countPause(): void {
    if (!this.looksAreCounted) return;
    this.paused = true;
    this.currentRound = { ...this.currentRound, pauses: this.currentRound.pauses + 1 };
  }

  /** Plays one live frame after the frame shown. Any future that there was becomes a branch. */
  record(input: Input): void {
    const { frame } = this.playhead;
    const past = forkAt(claimRound(this.currentRound, this.claim), frame);
    const line = past.line.play([input]);
    this.currentRound = { ...this.withRewind(past), line };
    this.paused = false;
    this.present = line;
    this.recorded = true;
    this.playhead.follow(line, frame);
    this.playhead.seek(line.length);
  }

  /** Changes what the round says of itself, and none of its play. */
  amend(facts: Partial<Pick<Round, 'title' | 'bookmarks' | 'slowed'>>): void {
    this.currentRound = { ...this.currentRound, ...facts };
  }

  /** Makes a branch the main line. */
  switchTo(branch: Branch<State>): void {
    this.currentRound = switchTo(this.currentRound, branch);
    this.playhead.follow(branch.line, branch.at);
  }

  /** A round that is about to be played on, with one more rewind if that is one. */
  private withRewind(round: Round<State>): Round<State> {
    const inPresent = round.line === this.present;
    if (inPresent && (round.rewinds > 0 || pausesLeft(round) >= 0)) return round;
    const cause = inPresent ? 'pauses' : this.broughtBackBy;
    const isFirst = round.rewinds === 0 && cause !== undefined;
    return { ...round, rewinds: round.rewinds + 1, ...(isFirst && { rewoundBy: cause }) };
  }
}
