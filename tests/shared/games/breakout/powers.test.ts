import { expect, test } from 'vitest';
import { ARCADE, CLASSIC } from '../../../../shared/games/breakout/modes';
import { ball, bricks, kinds, shown, staged, wait } from './staging';

const TEN_GLASS = '...gggggggggg....';
const onPaddle = (power) => ({ x: 408, y: 460, power });

/** The round on the frame in which the paddle catches these. */
function caught(powers, changes = {}) {
  return wait(staged(ARCADE, { capsules: [powers].flat().map(onPaddle), ...changes }), 1);
}

const inForce = (line) => shown(line).powers.map(({ power }) => power);

test('a capsule falls 2.4 units a frame, and is lost if the paddle is elsewhere', () => {
  const line = staged(ARCADE, { capsules: [{ x: 335, y: 400, power: 'wide' }] });
  expect(shown(wait(line, 10)).capsules[0].y).toBeCloseTo(424);
  expect(shown(wait(line, 60))).toMatchObject({ capsules: [], powers: [] });
  expect(inForce(wait(line, 60, { pointer: { x: 407, y: 0 } }))).toEqual(['wide']);
});

test('wide and narrow resize the paddle for a while, and end each other', () => {
  const width = (line, frames) => shown(wait(line, frames)).paddle.width;
  expect(width(caught('wide'), 1200)).toBe(160);
  expect(width(caught('wide'), 1220)).toBe(104);
  expect(width(caught(['wide', 'narrow']), 30)).toBe(68);
});

test.each([
  ['slow', 3.64],
  ['fast', 7.28],
])('a %s ball flies %d units a frame', (power, speed) => {
  const line = caught(power, { balls: [ball(100, 405.6)] });
  expect(400 - shown(wait(line, 1)).balls[0].y).toBeCloseTo(speed);
});

test('multiball splits each ball in three, up to nine', () => {
  const balls = [ball(408, 400)];
  const headings = caught('multiball', { balls }).end.state.balls.map(({ dx }) => dx);
  expect(headings).toEqual([0, expect.closeTo(-0.4226, 4), expect.closeTo(0.4226, 4)]);
  expect(shown(caught(Array(3).fill('multiball'), { balls })).balls).toHaveLength(9);
});

test('only the last ball costs a life, and takes the powers with it', () => {
  const line = caught('wide', { balls: [ball(50, 515, 0, 1), ball(50, 490, 0, 1)] });
  expect([shown(line).lives, inForce(line)]).toEqual([3, ['wide']]);
  expect([shown(wait(line, 5)).lives, inForce(wait(line, 5))]).toEqual([2, []]);
});

test('the laser fires from both ends of the paddle', () => {
  const line = wait(caught('laser', { bricks: bricks('.......ggg.......') }), 60);
  expect(shown(line).bricks.slice(1)).toMatchObject([{ x: 385 }]);
});

test('a sticky paddle holds the ball where it landed, until the serve', () => {
  const landed = wait(caught('sticky', { balls: [ball(434, 440, 0, 1)] }), 10);
  const carried = wait(landed, 10, { pointer: { x: 200, y: 0 } });
  expect(shown(carried).balls).toMatchObject([{ x: 226, y: 465, held: true }]);
  expect(shown(wait(carried, 1, { held: ['press'] })).balls[0].x).toBeCloseTo(226 + 2.884);
});

test('a fireball burns through everything but steel', () => {
  const column = bricks(...[...'#g@_'].map((sign) => `........${sign}........`));
  const line = wait(caught('fireball', { bricks: column, balls: [ball(408, 200)] }), 20);
  expect([kinds(line), line.end.state.balls[0].dy]).toEqual([['steel'], 1]);
});

test('a bomb explodes the brick that it hits', () => {
  const line = caught('bomb', { bricks: bricks('......g@@@g......'), balls: [ball(408, 130)] });
  expect(kinds(wait(line, 10))).toEqual(['glass', 'glass']);
});

test('the net saves one ball', () => {
  const line = wait(caught('net', { balls: [ball(50, 460, 0, 1), ball(90, 430, 0, 1)] }), 20);
  expect(line.end.state.balls).toMatchObject([{ x: 50, dy: -1 }]);
  expect(inForce(line)).toEqual([]);
});

test('lightning breaks five bricks, and harden toughens eight', () => {
  expect(shown(caught('lightning', { bricks: bricks(TEN_GLASS) })).bricks).toHaveLength(6);
  const hardened = shown(caught('harden', { bricks: bricks(TEN_GLASS) })).bricks;
  expect(hardened.filter(({ kind }) => kind === 'tough')).toHaveLength(8);
});

test('lightning falls after nine seconds without a hit, in the arcade only', () => {
  const drought = { balls: [ball(100, 400)], drought: 9 * 60 - 1 };
  expect(shown(wait(staged(ARCADE, drought), 1)).capsules).toMatchObject([{ power: 'lightning' }]);
  expect(shown(wait(staged(CLASSIC, drought), 1)).capsules).toEqual([]);
});

test('a magnet draws good capsules only', () => {
  const far = ['life', 'fast'].map((power) => ({ x: 100, y: 100, power }));
  const line = caught([], { capsules: [onPaddle('magnet'), ...far] });
  expect(shown(wait(line, 10)).capsules).toMatchObject([{ x: 130 }, { x: 100 }]);
});

test('double doubles points', () => {
  const line = caught('double', { bricks: bricks(TEN_GLASS), balls: [ball(408, 130)] });
  expect(wait(line, 5).status.score).toBe(20);
});

test('extra lives add up to six', () => {
  expect(shown(caught('life')).lives).toBe(4);
  expect(shown(caught('life', { lives: 6 })).lives).toBe(6);
});

test('a frozen paddle creeps after the pointer', () => {
  const line = wait(caught('frost'), 10, { pointer: { x: 700, y: 0 } });
  expect(shown(line).paddle.x).toBe(356 + 60);
});

test('a wobbling ball leaves its line, unless sight ends the wobble', () => {
  const drift = (powers) => shown(wait(caught(powers, { balls: [ball(408, 450)] }), 15)).balls[0].x;
  expect(drift('wobble')).toBeGreaterThan(420);
  expect(drift(['wobble', 'sight'])).toBe(408);
});

test('a gust bends the ball to the right, rising or falling', () => {
  const line = wait(caught('gust', { balls: [ball(100, 450), ball(100, 300, 0, 1)] }), 10);
  for (const { dx } of line.end.state.balls) expect(dx).toBeCloseTo(0.12, 2);
});

test('a seeker finds a brick that it would have missed', () => {
  const aside = { bricks: bricks('............g....'), balls: [ball(408, 450)] };
  expect(kinds(wait(caught([], aside), 70))).toEqual(['glass']);
  expect(kinds(wait(caught('seeker', aside), 70))).toEqual([]);
});

test('a primer makes four explosives', () => {
  const primed = shown(caught('primer', { bricks: bricks(TEN_GLASS) })).bricks;
  expect(primed.filter(({ kind }) => kind === 'explosive')).toHaveLength(4);
});

test('a quake cracks each strong brick once, and breaks none', () => {
  const { state } = caught('quake', { bricks: bricks('......gG@:#......') }).end;
  expect(state.bricks.list().map(({ damage }) => damage)).toEqual([0, 0, 1, 1, 1, 0]);
});

test('a streak keeps the combo going', () => {
  const line = caught('streak', { bricks: bricks(), balls: [ball(408, 450)], combo: 7 });
  expect(shown(wait(line, 150)).combo).toBe(7);
});

test('a jackpot is 500 points', () => {
  expect(caught('jackpot').status.score).toBe(500);
});
