import type { CommandId } from '../../shared/commands';
import type { Session } from '../session/session';
import type { SessionHost } from '../session/session-host';

/** A command that goes on until it is turned off. */
export interface Lasting {
  readonly isOn: boolean;
  readonly set: (on: boolean) => void;
}

/** A command as something that lasts, or null if it is done at once. */
export function lastingCommand(id: CommandId, session: Session, host: SessionHost): Lasting | null {
  if (id === 'run-backwards') return goingBack(session, host);
  return id === 'hurry' ? hurrying(session, host) : null;
}

/** Running time backwards. */
export function goingBack({ machine }: Session, host: SessionHost): Lasting {
  return {
    isOn: machine.transport.speed < 0,
    set: (on) => host.withMachine(() => (on ? machine.goBack() : machine.letGo())),
  };
}

/** Hurrying time, in an echo mode. */
export function hurrying({ echo }: Session, host: SessionHost): Lasting {
  return {
    isOn: echo?.hurrying ?? false,
    set(on) {
      if (echo) echo.hurrying = on;
      host.loop.wake();
    },
  };
}
