import { describe, expect, test } from 'vitest';
import { isPractice } from '../../../shared/engine/history/fairness';
import { nearestLandmark } from '../../../shared/engine/history/landmarks';
import { TimeMachine } from '../../../shared/engine/playback/time-machine';
import { input, repeat } from '../../players/player';
import { playOn, roundOf, run, shown, tap, WALK, walked } from './toys';

const branchesOf = ({ round }) => round.branches.map(({ at, line }) => [at, line.length]);

describe('the count of rewinds', () => {
  test('rises on the first live frame after going back, and only then', () => {
    const machine = walked(10);
    machine.undo();
    machine.undo();
    machine.play();
    run(machine, 5);
    expect(machine.round.rewinds).toBe(0);
    playOn(machine, 1);
    expect(machine.round.rewinds).toBe(1);
    run(machine, 50);
    expect(machine.round.rewinds).toBe(1);
    machine.goBack();
    machine.letGo();
    run(machine, 1);
    expect([machine.round.rewinds, isPractice(machine.round)]).toEqual([2, false]);
  });

  test.each(
    Object.entries({
      'a pause': (machine) => machine.pause(),
      'undo and redo': (machine) => [machine.undo(), machine.redo()],
      'a seek there and back': (machine) => [machine.seek(0), machine.seek(10)],
      'watching to the end': (machine) => [machine.rewind(), run(machine, 20)],
      'a bookmark': (machine) => machine.toggleBookmark(),
    }),
  )('is not raised by %s', (_name, look) => {
    const machine = walked(10);
    look(machine);
    playOn(machine, 1);
    expect(machine.round).toMatchObject({ rewinds: 0, branches: [], line: { length: 11 } });
  });

  test.each([
    ['opened', 4],
    ['recovered', 4],
    ['continued', 3],
  ])('of 3, in a round that is %s and played on, becomes %i', (entry, rewinds) => {
    const machine = new TimeMachine({ ...roundOf(WALK, repeat(5)), rewinds: 3 }, entry);
    expect([machine.round.rewinds, machine.played]).toEqual([3, false]);
    playOn(machine, 2);
    expect([machine.round.rewinds, machine.played]).toEqual([rewinds, true]);
  });

  test('rises on playing on from a branch, but not on visiting one', () => {
    const machine = walked(10);
    machine.seek(4);
    playOn(machine, 1);
    machine.switchTo(machine.round.branches[0]);
    machine.switchTo(machine.round.branches[0]);
    playOn(machine, 1);
    expect(machine.round.rewinds).toBe(1);
    machine.switchTo(machine.round.branches[0]);
    playOn(machine, 1);
    expect(machine.round.rewinds).toBe(2);
  });
});

describe('a round is Practice', () => {
  test('with a changed option', () => {
    expect([roundOf(WALK), roundOf(WALK, [], 9)].map(isPractice)).toEqual([false, true]);
  });

  test("once somebody else's is taken over, and for good", () => {
    const machine = new TimeMachine({ ...roundOf(WALK, repeat(5)), owner: null }, 'opened');
    machine.rewind();
    run(machine, 2);
    expect([isPractice(machine.round), machine.round.owner]).toEqual([false, null]);
    playOn(machine, 2);
    machine.switchTo(machine.round.branches[0]);
    playOn(machine, 1);
    expect([isPractice(machine.round), machine.round.owner]).toEqual([true, 'first']);
  });
});

describe('branches', () => {
  /** Ten frames right; then, from frame 6, three frames left. */
  function forked() {
    const machine = walked(10);
    machine.seek(6);
    machine.input.press('key', 'left');
    playOn(machine, 3);
    machine.input.release('key');
    return machine;
  }

  test('keep the abandoned future, which is one switch away', () => {
    const machine = forked();
    expect(shown(machine)).toMatchObject({ length: 9, x: 3 });
    expect(branchesOf(machine)).toEqual([[6, 10]]);
    machine.switchTo(machine.round.branches[0]);
    expect(shown(machine)).toMatchObject({ speed: 0, frame: 10, x: 10 });
    expect(branchesOf(machine)).toEqual([[6, 9]]);
    machine.seek(8);
    expect(shown(machine).x).toBe(8);
  });

  test('are not made until a live frame is played', () => {
    const machine = walked(10);
    machine.seek(6);
    machine.takeOver();
    run(machine, 10);
    expect(machine.round).toMatchObject({ branches: [], line: { length: 10 } });
  });

  test('leave the main line earlier when it is cut earlier, and later again after a switch', () => {
    const machine = forked();
    machine.seek(2);
    playOn(machine, 1);
    expect(branchesOf(machine).join(' ')).toBe('2,10 2,9');
    machine.switchTo(machine.round.branches[0]);
    expect(branchesOf(machine).join(' ')).toBe('6,9 2,3');
  });

  test('keep a line that is only the start of the one switched to', () => {
    const machine = walked(10);
    machine.seek(6);
    machine.input.press('key', 'right');
    playOn(machine, 2);
    machine.switchTo(machine.round.branches[0]);
    expect(branchesOf(machine)).toEqual([[7, 8]]);
  });

  test('are the newest 20', () => {
    const machine = walked(1);
    for (let fork = 0; fork < 25; fork++) {
      machine.undo();
      playOn(machine, 2);
    }
    const newest = Array.from({ length: 20 }, (_, index) => [5 + index, 6 + index]);
    expect(branchesOf(machine)).toEqual(newest);
    machine.switchTo(machine.round.branches[0]);
    expect(machine.round.branches).toHaveLength(20);
  });
});

test('bookmarks are set and removed on the frame shown, stay in order, and outlast a fork', () => {
  const machine = walked(20);
  for (const frame of [10, 9, 15, 2, 15]) {
    machine.seek(frame);
    machine.toggleBookmark();
  }
  machine.seek(3);
  playOn(machine, 1);
  expect(machine.round.bookmarks).toEqual([2, 9, 10]);
});

describe('landmarks', () => {
  const inputs = [...repeat(2), input({ once: 'cheer' }), ...repeat(4), input({ once: 'groan' })];
  const round = { ...roundOf(WALK, [...inputs, ...repeat(2)]), bookmarks: [5, 40] };

  test.each([
    [0, 0, 3],
    [3, 0, 5],
    [4, 3, 5],
    [5, 3, 8],
    [8, 5, 10],
    [10, 8, 10],
  ])('beside frame %i are %i and %i', (frame, before, after) => {
    const sides = ['before', 'after'].map((side) => nearestLandmark(round, frame, side));
    expect(sides).toEqual([before, after]);
  });

  test('of an abandoned future go with it', () => {
    const machine = new TimeMachine(round, 'opened');
    machine.seek(3);
    playOn(machine, 1);
    tap(machine, 'groan');
    run(machine, 1);
    expect([...machine.round.line.markers]).toEqual([
      { frame: 3, mark: 'gain' },
      { frame: 5, mark: 'setback' },
    ]);
    expect([...round.line.markers].map(({ frame }) => frame)).toEqual([3, 8]);
  });
});
