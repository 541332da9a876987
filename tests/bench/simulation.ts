// How fast each mode on the clock simulates and seeks, and what its history weighs.
import { Dice } from '../../shared/engine/dice';
import { MOST_SELVES } from '../../shared/engine/echo/loop-rules';
import { FRAMES_PER_SECOND, modeKey, rulesKey } from '../../shared/engine/game';
import { Playhead } from '../../shared/engine/playback/playhead';
import { findGame } from '../../shared/games/registry';
import { simulate } from '../../shared/replay/simulate';
import { figure, report, section } from './report';
import { mediansInTurn, percentile, retained, timed } from './statistics';

const HOUR = 3600 * FRAMES_PER_SECOND;
const MEGABYTE = 1e6;
const SEEK_MILLISECONDS = 0.5;

const gameOf = (replay) => findGame(replay.definition.id);
const lineOf = (replay) => simulate(replay).round.line;
const isOnTheClock = (replay) => gameOf(replay).pace === 'clock';

/** Gives how many times real time some work runs at, over a quarter of an hour of play. */
const speedOf = (frames, work) => () => {
  const repeats = Math.ceil(HOUR / 4 / frames);
  const milliseconds = timed(() => {
    for (let repeat = 0; repeat < repeats; repeat++) work();
  });
  return (1000 * repeats * frames) / FRAMES_PER_SECOND / milliseconds;
};

/** The speed of a round's fifth loop alone. */
function fifthLoopSpeed(replay) {
  const line = lineOf(replay);
  const { start, selves } = line.end.state;
  if (selves.length < MOST_SELVES) throw new Error(`${labelOf(replay)} is won too soon.`);
  const [before, inputs] = [line.take(start), line.inputs.after(start)];
  return speedOf(line.length - start, () => before.extend(inputs));
}

function labelOf({ definition: { id, options, content } }) {
  if (findGame(id).loopState) return `${rulesKey(id)}, stage ${options.stage ?? 1}`;
  return content?.length === 1 ? `${rulesKey(id)}, ${content[0].name}` : rulesKey(id);
}

/** Times every mode, and gives the rounds that stand for them: of an echo mode, the slowest stage. */
export async function simulation(modes, echoStages) {
  section('Simulation', '15,000 times real time');
  const plain = modes.filter((replay) => isOnTheClock(replay) && !gameOf(replay).loopState);
  const speeds = await mediansInTurn(
    7,
    plain.map((replay) => speedOf(replay.frames, () => simulate(replay))),
  );
  speeds.forEach((speed, index) =>
    report(labelOf(plain[index]), `${figure(speed)} times`, speed >= 15_000),
  );

  section('Five selves, in the slowest stage', '5,000 times real time');
  const slowest = [];
  for (const game of new Set(echoStages.filter(isOnTheClock).map(gameOf))) {
    const stages = echoStages.filter((replay) => gameOf(replay) === game);
    const speeds = await mediansInTurn(5, stages.map(fifthLoopSpeed));
    const least = Math.min(...speeds);
    slowest.push(stages[speeds.indexOf(least)]);
    report(labelOf(slowest.at(-1)), `${figure(least)} times`, least >= 5000);
  }
  return [...plain, ...slowest];
}

const dice = new Dice(1);
const MOVES = {
  seek: ({ line }) => Math.floor(dice.between(0, line.length)),
  'step back': ({ frame, line }) => (frame > 0 ? frame - 1 : line.length),
};

/** Gives a measure of the p99 of a move, with the scene to draw. */
const p99 = (playhead, move) => () => {
  const once = () => {
    playhead.seek(move(playhead));
    playhead.scene();
  };
  const times = Array.from({ length: 2000 }, () => timed(once));
  return percentile(times, 0.99);
};

/** Times a jump to any frame and a step back, in two long rounds. */
export async function seekingFar(hour, tenHours) {
  section('Seek or step back, with the scene', 'p99 within 0.5 ms, the same at ten hours');
  const playheads = [hour, tenHours].map((replay) => new Playhead(lineOf(replay)));
  for (const [name, move] of Object.entries(MOVES)) {
    const [short, long] = await mediansInTurn(
      5,
      playheads.map((playhead) => p99(playhead, move)),
    );
    report(
      name,
      `${figure(short)} ms; at ten hours ${figure(long)} ms`,
      Math.max(short, long) <= SEEK_MILLISECONDS,
    );
  }
}

/** Times a jump to any frame of each round. */
export async function seeking(rounds) {
  section('Seek, with the scene', 'p99 within 0.5 ms; a full wall twice Tour’s');
  const times = await mediansInTurn(
    3,
    rounds.map((replay) => p99(new Playhead(lineOf(replay)), MOVES.seek)),
  );
  times.forEach((time, index) =>
    report(labelOf(rounds[index]), `${figure(time)} ms`, time <= SEEK_MILLISECONDS),
  );
  const timeOf = (key) =>
    times[rounds.findIndex(({ definition }) => modeKey(definition.id) === key)];
  const ratio = timeOf('breakout/custom') / timeOf('breakout/arcade');
  if (ratio) report('a full wall against Tour', `${figure(ratio)} times`, ratio <= 2);
}

/** Weighs an hour's worth of each round. */
export function history(rounds) {
  section('History in memory', '10 MB an hour');
  for (const replay of rounds) {
    const copies = Math.ceil(HOUR / replay.frames);
    const bytes = retained(() => Array.from({ length: copies }, () => lineOf(replay)));
    const perHour = ((bytes / MEGABYTE) * HOUR) / (copies * replay.frames);
    report(labelOf(replay), `${figure(perHour)} MB`, perHour <= 10);
  }
}
