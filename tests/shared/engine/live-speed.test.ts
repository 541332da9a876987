import { expect, test } from 'vitest';
import { fairnessOf, isPractice } from '../../../shared/engine/history/fairness';
import { beginRound } from '../../../shared/engine/history/round';
import { TimeMachine } from '../../../shared/engine/playback/time-machine';
import { findGame } from '../../../shared/games/registry';

function begin(game = 'boxball', start = 'at-once') {
  const rules = findGame({ game, mode: 'classic', rules: 1 });
  return new TimeMachine(beginRound(rules, { seed: 1, player: '', recorded: null }), start);
}

/** Plays on for two seconds, and gives the number of frames that made. */
function playTwoSeconds(machine) {
  machine.play();
  machine.skipCountdown();
  return Array.from({ length: 120 }, () => machine.advance(1 / 60)).flat().length;
}

test.each([
  [1, 90],
  [2, 60],
  [5, 60],
])(
  '%i notches slower, two seconds make %i frames, and the round is Practice',
  (notches, frames) => {
    const machine = begin();
    for (let notch = 0; notch < notches; notch++) machine.shiftSpeed('slower');
    expect([playTwoSeconds(machine), !isPractice(machine.round)]).toEqual([frames, false]);

    machine.shiftSpeed('faster');
    machine.shiftSpeed('faster');
    machine.shiftSpeed('faster');
    expect([playTwoSeconds(machine), !isPractice(machine.round)]).toEqual([120, false]);
  },
);

test('slowing a ranked round stops it first, and taking that back costs nothing', () => {
  const machine = begin();
  playTwoSeconds(machine);
  machine.shiftSpeed('slower');
  expect([machine.advance(1), machine.hidesField]).toEqual([[], true]);
  machine.shiftSpeed('faster');
  expect(playTwoSeconds(machine)).toBe(120);
  expect([fairnessOf(machine.round).standing, machine.round.pauses]).toEqual(['pure', 0]);
});

test('a round that waits for its start goes on waiting, and its replay runs at full speed', () => {
  const machine = begin('boxball', 'on-press');
  machine.shiftSpeed('slower');
  expect([machine.wait, machine.transport.speed]).toEqual([{ until: 'on-press' }, 0.75]);
  machine.rewind();
  expect(machine.transport.speed).toBe(1);
});

test('a game of turns has no speed to change', () => {
  const machine = begin('pod-chase');
  machine.shiftSpeed('slower');
  machine.setLiveSpeed(0.5);
  machine.input.press('key', 'E');
  machine.advance(1 / 60);
  expect([machine.round.line.length, !isPractice(machine.round)]).toEqual([1, true]);
});
