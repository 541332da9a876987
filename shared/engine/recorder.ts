import type { Input } from './input';
import type { Line } from './line';
import { Playhead } from './playhead';
import {
  claimRound,
  forkAt,
  switchTo,
  toggleBookmark,
  type Branch,
  type Claim,
  type Round,
} from './round';

/** Writes a round's history at the playhead, and keeps the count of rewinds honest. */
export class Recorder<State = unknown> {
  readonly playhead: Playhead<State>;
  private currentRound: Round<State>;
  /** The line whose last frame is the player's present; null if they have none in this round. */
  private present: Line<State> | null;
  private recorded = false;

  /** `unbroken` says that playing on from the last frame is no rewind. */
  constructor(
    round: Round<State>,
    unbroken: boolean,
    private readonly claim: Claim,
  ) {
    this.currentRound = round;
    this.playhead = new Playhead(round.line);
    this.present = unbroken ? round.line : null;
  }

  /** The round as it stands. */
  get round(): Round<State> {
    return this.currentRound;
  }

  /** Whether any live frame has been played here. */
  get played(): boolean {
    return this.recorded;
  }

  /** Plays one live frame after the frame shown. Any future that there was becomes a branch. */
  record(input: Input): void {
    const { frame } = this.playhead;
    const past = forkAt(claimRound(this.currentRound, this.claim), frame);
    const line = past.line.play([input]);
    this.currentRound = {
      ...past,
      line,
      rewinds: past.rewinds + (past.line === this.present ? 0 : 1),
    };
    this.present = line;
    this.recorded = true;
    this.playhead.follow(line, frame);
    this.playhead.seek(line.length);
  }

  /** Makes a branch the main line. */
  switchTo(branch: Branch<State>): void {
    this.currentRound = switchTo(this.currentRound, branch);
    this.playhead.follow(branch.line, branch.at);
  }

  /** Sets or removes a bookmark on the frame shown. */
  toggleBookmark(): void {
    this.currentRound = toggleBookmark(this.currentRound, this.playhead.frame);
  }
}
