import { LOOP_ACTION, WAIT_ACTION } from '../../../shared/engine/echo/script';
import type { Tick } from '../../../shared/engine/playback/driver';
import type { Drawable, Resettable, Tickable } from '../../../shared/engine/playback/loop';
import { returnShare, TURN_RETURN_SPEED } from '../../games/echo-return';
import type { Session } from '../session';
import type { SessionHost } from '../session-host';

const HURRIED_SPEED = 3;

// Long enough to see the last move land, and for a press of End loop that is already on its way.
const LAST_TURN_MILLISECONDS = 1000;

/**
 * Sets how time passes in an echo mode: quickly when hurried, and slowly for a return in turns.
 * It also ends a loop whose turns have run out, as the clock does in the other modes.
 */
export class EchoTempo implements Tickable, Drawable, Resettable {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly session: Session,
    private readonly host: SessionHost,
  ) {}

  tick({ live }: Tick): void {
    const { echo, machine } = this.session;
    if (!echo || !live || machine.pace.realTime) return;
    const { loops } = echo;
    if (loops.outcome !== 'playing' || loops.tick < loops.stage.ticks) return;
    // Or a key that is still held would wait away the next self's turns too.
    echo.hurrying = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (echo.loops === loops && machine.transport.speed > 0) this.host.tap(LOOP_ACTION);
    }, LAST_TURN_MILLISECONDS);
  }

  draw(): void {
    const { echo, machine } = this.session;
    if (!echo) return;
    const { loops, hurrying } = echo;
    const { blend } = machine.scene();
    const { mode, speed } = machine.transport;
    const inTurns = !machine.pace.realTime;
    const returning = inTurns && speed > 0 && returnShare(loops, blend, machine.pace) !== null;
    this.host.loop.speed = hurrying ? HURRIED_SPEED : returning ? TURN_RETURN_SPEED : 1;

    // Turns pass only by moves, so there hurrying is waiting, as far as the loop's last turn.
    const canWait = mode === 'recording' && loops.outcome === 'playing' && blend === 1;
    if (inTurns && hurrying && canWait && loops.tick < loops.stage.ticks)
      this.host.tap(WAIT_ACTION);
  }

  reset(): void {
    clearTimeout(this.timer);
    this.host.loop.speed = 1;
  }
}
