import type { LoopState } from '../../../engine/echo/loop-state';
import { timeLoop } from '../../../engine/echo/time-loop';
import { NO_EVENTS, type GameEvent } from '../../../engine/game';
import { clamp } from '../../../engine/maths';
import { msg } from '../../../text/translate';
import { BALL_RADIUS } from '../ball';
import type { EchoBall } from './ball';
import { advance, isAtRest, isFilled, isSolved, setUp, type Contraption } from './contraption';
import { mouthOf } from './cords';
import { FIELD, type EchoStage } from './parts';
import { ECHO_STAGES } from './stages';

// The picture stops when a round is over, so the confetti must have come down by then.
const APPLAUSE_FRAMES = 84;

/** A self: where it is on the rail, and whether it has let go of its ball. Then it stays there. */
export interface Dropper {
  readonly x: number;
  readonly dropped: boolean;
}

/** A round of `echo`. */
export type BoxballEchoState = LoopState<EchoStage, Contraption, Dropper>;

/** Twelve contraptions that take more than one ball, for a player who has one ball a loop. */
export const ECHO = timeLoop<EchoStage, Contraption, Dropper>({
  id: { game: 'boxball', mode: 'echo', rules: 1 },
  title: msg('Boxball'),
  pace: 'clock',
  field: { width: FIELD.width, height: FIELD.height },
  actions: { press: 'held' },
  stages: ECHO_STAGES,
  begin: setUp,
  spawn: () => ({ x: FIELD.width / 2, dropped: false }),
  act(self, { pointer, pressed }) {
    if (self.dropped) return self;
    const x = pointer ? clamp(pointer.x, BALL_RADIUS, FIELD.width - BALL_RADIUS) : self.x;
    const dropped = pressed.includes('press');
    return x === self.x && !dropped ? self : { x, dropped };
  },
  step(contraption, selves) {
    const events: GameEvent[] = [];
    const dropAt = (self: number): number | undefined =>
      selves[self]?.dropped ? selves[self].x : undefined;
    const state = advance(contraption, dropAt, events);
    return { state, events: events.length > 0 ? events : NO_EVENTS };
  },
  isClinched: isSolved,
  isWon: ({ solvedFrames }) => solvedFrames >= APPLAUSE_FRAMES,
  isSpent: isAtRest,
  describe: (contraption, stage) => ({
    stageName: stage.name,
    balls: contraption.balls.map((ball) => ball && { x: ball.x, y: ball.y, in: placeName(ball) }),
    crates: stage.crates.map((crate) => {
      const { x, y } = mouthOf(crate, contraption.cords);
      return { x, y, filled: isFilled(contraption, crate) };
    }),
    pulled: Object.entries(contraption.cords).flatMap(([name, { pulled }]) =>
      pulled ? [name] : [],
    ),
  }),
  describeSelf: ({ x, dropped }) => ({ x, dropped }),
  fingerprint: ({ balls }, selves) => [
    ...selves.map(({ x }) => x),
    ...balls.flatMap((ball) => (ball ? [ball.x, ball.y] : [])),
  ],
});

function placeName({ place }: EchoBall): string | null {
  return place === 'floor' ? place : (place?.kind ?? null);
}
