// Paddles matter only on a beat, and only by their columns, so every way to play can be tried.
import { PADDLE_REACH, reaches } from '../../../../../shared/games/breakout/echo/flight';
import { BEAT_FRAMES, FLOOR_ROW } from '../../../../../shared/games/breakout/echo/grid';
import { fixtureAt } from '../../../../../shared/games/breakout/echo/layout';
import { TOP_COLUMNS_PER_BEAT } from '../../../../../shared/games/breakout/echo/steering';
import {
  beginWorld,
  crossTiles,
  isBroken,
  playBeat,
} from '../../../../../shared/games/breakout/echo/world';

// A paddle that does nothing on a beat. It may really be anywhere.
const AWAY = -9;

/** The ways for some selves to win a stage, soonest first: for each self, `beat:column` stands. */
export function* wins({ layout, ticks }, selves, columnsPerBeat = TOP_COLUMNS_PER_BEAT) {
  let plays = [{ world: beginWorld(layout), stands: Array(selves).fill([]) }];
  for (let beat = 1; (beat - 0.5) * BEAT_FRAMES <= ticks; beat++) {
    const [between, tick] = [(beat - 0.5) * BEAT_FRAMES, beat * BEAT_FRAMES];
    const distinct = new Map();
    for (const play of plays) {
      const crossed = crossTiles(layout, play.world, between).state;
      if (crossed.breaks.every((broken) => isBroken(broken, between))) {
        yield play.stands.map((own) => own.map((stand) => stand.join(':')).join(' '));
        continue;
      }
      for (const paddles of choices(layout, crossed, play.stands, beat, columnsPerBeat)) {
        const world = playBeat(layout, crossed, paddles, tick).state;
        const stands = play.stands.map((own, self) =>
          paddles[self] === AWAY ? own : [...own, [beat, paddles[self]]],
        );
        const tied = stands.map((own) =>
          (beat - own.at(-1)?.[0]) * columnsPerBeat < 14 ? own.at(-1) : '',
        );
        const key = `${keyOf(world, tick)}|${tied.join(' ')}`;
        if (!distinct.has(key)) distinct.set(key, { world, stands });
      }
    }
    plays = [...distinct.values()];
  }
}

/** Every way to place the paddles on a beat that makes a difference. */
function choices(layout, { balls }, stands, beat, columnsPerBeat) {
  const wanted = balls.flatMap(({ column, row }) => {
    if (row === FLOOR_ROW) return column;
    const { kind, circuit } = fixtureAt(layout, column, row);
    const plates = kind === 'beam' ? layout.plates : [];
    return plates.filter((plate) => plate.circuit === circuit).map((plate) => plate.column);
  });
  let placings = [[]];
  stands.forEach((own, self) => {
    const { first, last } = layout.bays[self % layout.bays.length];
    const [then, from] = own.at(-1) ?? [-Infinity, 0];
    const columns = [AWAY];
    for (let column = first + PADDLE_REACH; column <= last - PADDLE_REACH; column++) {
      if (Math.abs(column - from) <= (beat - then) * columnsPerBeat) columns.push(column);
    }
    placings = placings.flatMap((older) => {
      const left = wanted.filter((at) => !older.some((paddle) => reaches(paddle, at)));
      return columns
        .filter((column) => column === AWAY || left.some((at) => reaches(column, at)))
        .map((column) => [...older, column]);
    });
  });
  return placings;
}

function keyOf({ balls, breaks, ringing }, tick) {
  const flying = balls.map(({ column, row, dx, dy }) => `${column},${row},${dx},${dy}`).sort();
  const timers = [...breaks.map((broken) => broken?.until ?? 0), ...ringing];
  return `${flying.join(' ')}|${timers.map((until) => Math.max(until, tick))}`;
}
