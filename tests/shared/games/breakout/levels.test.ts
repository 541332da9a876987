import { expect, test } from 'vitest';
import { Line } from '../../../../shared/engine/history/line';
import { isBreakable } from '../../../../shared/games/breakout/brick';
import { layBricks, level } from '../../../../shared/games/breakout/level';
import { ARCADE_LEVELS } from '../../../../shared/games/breakout/levels/arcade';
import { ARCADE, CLASSIC } from '../../../../shared/games/breakout/modes';
import { landing, players } from '../../../players/breakout/competent';
import { input, playRound, TEN_MINUTES } from '../../../players/player';

const NUMBERED = ARCADE_LEVELS.map((each, index) => [index + 1, each.name, layBricks(each)]);
const OPEN_ROW = 12;

/** The breakable bricks that no ball could hit, going from square to square up from the paddle. */
function outOfReach(bricks) {
  const standing = new Map(bricks.list().map((b) => [`${(b.x - 17) / 46} ${(b.y - 17) / 23}`, b]));
  const visited = new Set();
  const locked = () => [...standing.values()].some(({ kind }) => kind === 'key');
  const visit = (column, row, upwards = false) => {
    const square = `${column} ${row}`;
    if (column < 0 || column > 16 || row < 0 || row > OPEN_ROW || visited.has(square)) return;
    const kind = standing.get(square)?.kind;
    if (kind === 'steel' || (kind === 'gate' && locked()) || (kind === 'shielded' && upwards))
      return;
    visited.add(square);
    standing.delete(square);
    visit(column - 1, row);
    visit(column + 1, row);
    visit(column, row + 1);
    visit(column, row - 1, true);
  };
  visit(0, OPEN_ROW);
  visited.clear(); // and once more, past any gates that have opened
  visit(0, OPEN_ROW);
  return [...standing.values()].filter(isBreakable);
}

test('there are forty levels with names of their own, and they use a dozen kinds of brick', () => {
  expect(new Set(ARCADE_LEVELS.map(({ name }) => name)).size).toBe(40);
  const used = ARCADE_LEVELS.flatMap((each) =>
    layBricks(each)
      .list()
      .map(({ kind }) => kind),
  );
  expect(new Set(used).size).toBe(12);
});

test('a walled-in brick and a key behind its own gate are out of reach', () => {
  const bricks = layBricks(level('Trap', '#g#....=!=...#g#.\n###....===...#_#.'));
  expect(outOfReach(bricks).map(({ kind }) => kind)).toEqual(['glass', 'key', 'glass', 'shielded']);
});

test.each(NUMBERED)('level %d, %s, can be cleared with no power-up', (_number, _name, bricks) => {
  expect(outOfReach(bricks)).toEqual([]);
  expect(Math.max(...bricks.list().map(({ y }) => y))).toBeLessThan(17 + OPEN_ROW * 23);
});

test.each(NUMBERED)('a scripted player clears level %d, %s', (number) => {
  const decide = players.arcade(ARCADE, number);
  let line = Line.begin(ARCADE, number, { level: number });
  while (line.end.state.level === number && !line.status.over && line.length < TEN_MINUTES / 2) {
    line = line.play([decide(line.end.state)]);
  }
  expect(line.end.events.map(({ type }) => type)).toContain('clear');
});

test('a scripted player wins the classic mode', () => {
  const line = playRound(CLASSIC, 1, players.classic, { frames: 2 * TEN_MINUTES });
  expect(line.end.state).toMatchObject({ won: true, level: 5 });
});

test('the keys alone can win it, for a hand that is a fifth of a second late', () => {
  const keysOnly = () => {
    const seen = [];
    return ({ balls, paddle }) => {
      seen.push(balls[0]);
      const ball = seen.at(-13) ?? seen[0];
      const gap = (ball.dy > 0 ? landing(ball) : ball.x) - paddle.centre;
      const key = gap < 0 ? 'left' : 'right';
      return input({ held: Math.abs(gap) > 30 ? ['press', key] : ['press'] });
    };
  };
  const line = playRound(CLASSIC, 1, keysOnly, { frames: 6 * TEN_MINUTES });
  expect(line.end.state).toMatchObject({ won: true });
});

test('a level that does not exist is refused', () => {
  expect(() => Line.begin(ARCADE, 1, { level: 41 })).toThrow(/level .* from 1 to 40/);
});
