import { contains } from '../../shared/engine/geometry';

// What the types of a game's events do not tell apart.
const DETAILS = {
  breakout: ({ bricks, clock }, events) => [
    ...ofType(events, 'break', 'crack', 'clank')
      .flatMap((event) => bricks.list().filter((brick) => contains(brick.boxAt(clock), event)))
      .map(({ kind }) => `brick ${kind}`),
    ...ofType(events, 'power').map(({ value }) => `power ${value}`),
  ],
  'pod-chase': (_, events) => ofType(events, 'solved').map(({ value }) => `stars ${value}`),
  boxball: ({ stage }, events) => [
    ...ofType(events, 'stage').map(({ value }) => `stage ${value}`),
    ...ofType(events, 'won').map(() => `stage ${stage.name}`),
  ],
};

/**
 * The parts of the rules that a line touches, each with the first frame that does: `action left`,
 * `event power`, `ending clear`, and any details above.
 */
export function coverageOf(line) {
  const details = DETAILS[line.game.id.game] ?? (() => []);
  const firstFrames = new Map();
  let { state } = line.frameAt(0);
  for (let frame = 1; frame <= line.length; frame++) {
    const { held, once } = line.controlsAt(frame);
    const { state: next, events } = line.stepInto(frame, state);
    const parts = [
      ...[...held, ...(once ? [once] : [])].map((action) => `action ${action}`),
      ...events.map(({ type }) => `event ${type}`),
      ...details(state, events),
    ];
    if (frame === line.length && line.status.over) parts.push(`ending ${events.at(-1)?.type}`);
    for (const part of parts) if (!firstFrames.has(part)) firstFrames.set(part, frame);
    state = next;
  }
  return firstFrames;
}

function ofType(events, ...types) {
  return events.filter(({ type }) => types.includes(type));
}
