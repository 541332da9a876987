import { WAIT_ACTION } from '../../shared/engine/echo/script';
import type { Drawable, Resettable } from '../../shared/engine/loop';
import { returnShare, TURN_RETURN_SPEED } from '../games/echo-return';
import type { Session } from './session';
import type { SessionHost } from './session-host';

const HURRIED_SPEED = 3;

/** Sets how fast time passes in an echo mode: quickly when hurried, slowly for a return in turns. */
export class EchoTempo implements Drawable, Resettable {
  constructor(
    private readonly session: Session,
    private readonly host: SessionHost,
  ) {}

  draw(): void {
    const { echo, machine } = this.session;
    if (!echo) return;
    const { loops, hurrying } = echo;
    const { blend, mode, speed } = { blend: machine.scene().blend, ...machine.transport };
    const inTurns = !machine.pace.realTime;
    const returning = inTurns && speed > 0 && returnShare(loops, blend, machine.pace) !== null;
    this.host.loop.speed = hurrying ? HURRIED_SPEED : returning ? TURN_RETURN_SPEED : 1;

    // Turns pass only by moves, so there hurrying is waiting, as far as the loop's last turn.
    const canWait = mode === 'recording' && loops.outcome === 'playing' && blend === 1;
    if (inTurns && hurrying && canWait && loops.tick < loops.stage.ticks)
      this.host.tap(WAIT_ACTION);
  }

  reset(): void {
    this.host.loop.speed = 1;
  }
}
