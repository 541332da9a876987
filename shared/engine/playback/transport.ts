/** The speeds at which a replay can run. */
const REPLAY_SPEEDS: readonly number[] = [0.1, 0.25, 0.5, 1, 2, 4, 8];

/** The speeds of live play on the clock. A frame played below the last unranks its round. */
export const LIVE_SPEEDS: readonly number[] = [0.5, 0.75, 1];

/** Whether a round is being recorded or replayed, and how fast. */
export interface Transport {
  readonly mode: 'recording' | 'replaying';
  /** 0 when paused, and negative when going back. */
  readonly speed: number;
  /** The speed that Play gives a replay. */
  readonly replaySpeed: number;
  /** The speed that Play gives live play. */
  readonly liveSpeed: number;
  /** While going back: whether letting go carries on playing. */
  readonly resumes: boolean;
}

/** Something that happens to the transport. */
export type Signal =
  | { readonly type: 'play' | 'pause' | 'watch' | 'record' | 'slower' | 'faster' | 'let-go' }
  | { readonly type: 'set-live-speed'; readonly speed: number }
  | { readonly type: 'go-back'; readonly resumes: boolean }
  | { readonly type: 'keep-going-back'; readonly seconds: number };

/** A new round's transport. */
export const RECORDING: Transport = {
  mode: 'recording',
  speed: 1,
  replaySpeed: 1,
  liveSpeed: 1,
  resumes: false,
};

/** An opened file's transport. */
export const PAUSED_REPLAY: Transport = { ...RECORDING, mode: 'replaying', speed: 0 };

// Going back starts at the speed of play, so a short hold is precise, and doubles in about a
// second, so the start of an hour's round is in reach.
const BACKWARD_GROWTH_PER_SECOND = 0.65;
const TOP_BACKWARD_SPEED = 240;

/** The transport after a signal. */
export function transition(transport: Transport, signal: Signal): Transport {
  switch (signal.type) {
    case 'play':
      return playing(transport);
    case 'pause':
      return { ...transport, speed: 0 };
    case 'watch':
      return playing({ ...transport, mode: 'replaying' });
    case 'record':
      return playing({ ...transport, mode: 'recording' });
    case 'slower':
      return shiftSpeed(transport, -1);
    case 'faster':
      return shiftSpeed(transport, 1);
    case 'set-live-speed':
      return inStep({ ...transport, liveSpeed: signal.speed });
    case 'go-back':
      return { ...transport, speed: -1, resumes: signal.resumes };
    case 'keep-going-back': {
      const speed = transport.speed * (1 + BACKWARD_GROWTH_PER_SECOND * signal.seconds);
      return { ...transport, speed: Math.max(speed, -TOP_BACKWARD_SPEED) };
    }
    case 'let-go':
      return transport.resumes ? playing(transport) : { ...transport, speed: 0 };
  }
}

/** The speed that Play gives a transport. */
export function chosenSpeed({ mode, liveSpeed, replaySpeed }: Transport): number {
  return mode === 'recording' ? liveSpeed : replaySpeed;
}

/** The speeds that a mode offers, slowest first. */
export function speedsOf(mode: Transport['mode']): readonly number[] {
  return mode === 'recording' ? LIVE_SPEEDS : REPLAY_SPEEDS;
}

function playing(transport: Transport): Transport {
  return { ...transport, speed: chosenSpeed(transport) };
}

function inStep(transport: Transport): Transport {
  return transport.speed > 0 ? playing(transport) : transport;
}

function shiftSpeed(transport: Transport, steps: number): Transport {
  const speeds = speedsOf(transport.mode);
  const speed = speeds[speeds.indexOf(chosenSpeed(transport)) + steps];
  if (speed === undefined) return transport;
  const field = transport.mode === 'recording' ? 'liveSpeed' : 'replaySpeed';
  return inStep({ ...transport, [field]: speed });
}
