import { expect, test } from 'vitest';
import { retrace } from '../../../shared/engine/echo/retrace';
import { inputAt, turns } from '../../../shared/engine/echo/script';
import { playScripts } from '../../../shared/engine/echo/solution';
import { append, itemsOf, tapeOf } from '../../../shared/engine/echo/tape';
import { RETURN_FRAMES, timeLoop } from '../../../shared/engine/echo/time-loop';
import { Line } from '../../../shared/engine/history/line';
import { input, repeat } from '../../players/player';

/** Selves on a number line win by standing on 2 and on -1 at once. The world sums their places. */
function tug(pace) {
  const stride = { up: 1, down: -1 };
  return timeLoop({
    id: { game: 'tug', mode: 'echo', rules: 1 },
    title: 'Tug',
    pace,
    field: { width: 100, height: 60 },
    actions: { up: 'once', down: 'once', wait: 'once', ...(pace === 'clock' && { key: 'held' }) },
    stages: [{ name: 'Tug', hint: '', ticks: 40, solution: [turns('up up'), turns('down wait')] }],
    begin: () => ({ sum: 0, won: false }),
    spawn: () => 0,
    act: (self, { once, pointer, pointerMoved }) =>
      pointer && pointerMoved ? pointer.x : self + (stride[once] ?? 0),
    step: ({ sum }, selves) => ({
      state: {
        sum: selves.reduce((total, self) => total + self, sum),
        won: selves.includes(2) && selves.includes(-1),
      },
      events: [],
    }),
    isWon: ({ won }) => won,
    isSpent: ({ sum }) => sum < -20,
    describe: ({ sum }) => ({ sum }),
    describeSelf: (x) => ({ x }),
    fingerprint: ({ sum }) => [sum],
  });
}

const [TURNS, CLOCK] = [tug('input'), tug('clock')];
const moves = (text) => text.split(' ').map((once) => input({ once }));
const play = (game, ...inputs) => Line.begin(game, 1).play(inputs.flat());
const after = (game, ...inputs) => game.describe(play(game, ...inputs).end.state);
const RETURN = repeat(RETURN_FRAMES);

test('in turns, the frame that ends a loop is the start of the next', () => {
  expect(after(TURNS, moves('up up loop'))).toMatchObject({
    loop: 2,
    tick: 0,
    sum: 0,
    par: 2,
    selves: [{ x: 0 }, { x: 0 }],
  });
});

test('an echo repeats its poses, and then stays', () => {
  const places = ['wait', 'wait wait', 'wait wait wait wait'].map(
    (waits) => after(TURNS, moves(`up up up loop ${waits}`)).selves[0].x,
  );
  expect(places).toEqual([1, 2, 3]);
});

test('a loop that has run out, or is spent, ends with any input', () => {
  const waits = repeat(40, { once: 'wait' });
  expect(after(TURNS, waits)).toMatchObject({ loop: 1, tick: 40 });
  expect(after(TURNS, waits, moves('up'))).toMatchObject({ loop: 2, tick: 0 });
  expect(after(TURNS, repeat(7, { once: 'down' }))).toMatchObject({ loop: 2, tick: 0 });
});

test('stars go by selves against par, and the fifth loop is the last', () => {
  const won = (idle) => after(TURNS, repeat(idle, { once: 'loop' }), moves('up up loop down wait'));
  expect([0, 1, 2, 3].map((idle) => won(idle).stars)).toEqual([3, 2, 1, 1]);
  expect(play(TURNS, repeat(9, { once: 'loop' })).length).toBe(5);
  expect(won(4)).toMatchObject({ loop: 5, won: false, stars: 0 });
});

test('on the clock the return takes frames, in which input does nothing', () => {
  const line = play(CLOCK, moves('up loop'), repeat(RETURN_FRAMES, { once: 'up' }));
  expect(line.end.state).toMatchObject({ tick: 0, returning: 0, start: line.length });
  expect(line.end.state.selves).toEqual([0, 0]);
});

test('a new self goes to a resting pointer, unless the keys took over from it', () => {
  const pointer = { x: 9, y: 9 };
  const rest = [input({ pointer, once: 'loop' }), ...repeat(RETURN_FRAMES + 1, { pointer })];
  const keyed = input({ pointer, held: ['key'] });
  expect(after(CLOCK, input({ pointer }), rest).selves).toEqual([{ x: 9 }, { x: 9 }]);
  expect(after(CLOCK, input({ pointer }), keyed, rest).selves).toEqual([{ x: 9 }, { x: 0 }]);
});

test('a loop is retraced as it was played', () => {
  const line = play(CLOCK, moves('up loop'), RETURN, moves('down down up up up up loop'));
  const { stage, echoes } = line.end.state;
  const played = [0, 1, 2, 3].map((tick) => line.frameAt(echoes[1].start + tick).state.world);
  expect(retrace(CLOCK.loopRules, stage, echoes).map(({ world }) => world.sum)).toEqual([
    0, 0, -1, -1, 0, 2, 5,
  ]);
  expect(played.map(({ sum }) => sum)).toEqual([0, 0, -1, -1]);
});

test('a script holds its pointer and keys, and fires an action once', () => {
  const pointer = { x: 1, y: 2 };
  const script = [
    { at: 2, pointer, held: ['key'], once: 'up' },
    { at: 4, held: [] },
  ];
  expect([1, 2, 3, 4].map((tick) => inputAt(script, tick))).toEqual([
    input(),
    input({ pointer, held: ['key'], once: 'up' }),
    input({ pointer, held: ['key'] }),
    input({ pointer }),
  ]);
});

test.each([
  [TURNS, 5],
  [CLOCK, 5 + RETURN_FRAMES],
])('a solution plays as an ordinary line', (game, frames) => {
  const line = playScripts(game, 1);
  expect([line.length, game.describe(line.end.state).stars]).toEqual([frames, 3]);
});

test('a tape keeps its items at every length, whatever is added to it afterwards', () => {
  const tapes = [tapeOf(0)];
  for (let item = 1; item < 200; item++) tapes.push(append(tapes.at(-1), item));
  tapes.forEach((tape) => append(tape, -1));
  tapes.forEach((tape, last) => expect(itemsOf(tape)).toEqual([...Array(last + 1).keys()]));
});
