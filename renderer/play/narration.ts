import type { Point } from '../../shared/engine/geometry';
import type { Playhead } from '../../shared/engine/playback/playhead';
import type { TimeMachine } from '../../shared/engine/playback/time-machine';
import { t } from '../../shared/text/translate';
import type { Narrator } from '../games/narrator';
import type { Look } from '../input/looking';

/** Follows a round for a screen reader, and keeps the square that the player is looking at. */
export class Narration {
  /** The turn that was last spoken of. */
  private told: Pick<Playhead, 'frame' | 'step'>;
  private hasSpoken = false;
  private looking: Point | null = null;

  constructor(
    private readonly narrator: Narrator,
    private readonly machine: TimeMachine,
  ) {
    this.told = { frame: machine.playhead.frame, step: machine.playhead.step };
  }

  /** What to say as the round comes on screen, or null if the player has not waited for it. */
  opening(): string | null {
    return this.hasSpoken ? null : this.narrator.situation(this.told.step.state).join(' ');
  }

  /** What to say of the turn shown, or null if it has been said or time is still running backwards. */
  news(): string | null {
    const { narrator, told } = this;
    const { playhead, round, transport } = this.machine;
    const { frame, step } = playhead;
    if (transport.speed < 0 || (frame === told.frame && step.state === told.step.state))
      return null;
    this.told = { frame, step };
    this.hasSpoken = true;
    this.looking = null;
    const outcome =
      frame > told.frame
        ? narrator.outcome(step, round.line.frameAt(frame - 1).state)
        : [t('You went back.')];
    return [...outcome, ...narrator.situation(step.state)].join(' ');
  }

  /** What to say for a look. Each turn brings the look back to the player's square. */
  look(look: Look): string {
    const { narrator } = this;
    const { state } = this.machine.playhead.step;
    this.hasSpoken = true;
    if (look === 'overview') {
      this.looking = null;
      return narrator.overview(state).join(' ');
    }
    const from = this.looking ?? narrator.player(state);
    const at = { x: from.x + look.x, y: from.y + look.y };
    const found = narrator.square(state, at);
    if (!found) return t('The board ends here.');
    this.looking = at;
    return [...found, `${at.x}, ${at.y}.`].join(' ');
  }
}
