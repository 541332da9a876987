import { expect, test } from 'vitest';
import { beginRound } from '../../../shared/engine/history/round';
import { TimeMachine } from '../../../shared/engine/playback/time-machine';
import { findGame } from '../../../shared/games/registry';

const BOXBALL = findGame({ game: 'boxball', mode: 'classic', rules: 1 });

function playOn(machine, frames = 10) {
  machine.takeOver();
  machine.skipCountdown();
  const end = machine.round.line.length + frames;
  while (machine.round.line.length < end) machine.advance(1 / 60);
}

function underWay(options = {}) {
  const round = beginRound(BOXBALL, { seed: 1, options, player: '', recorded: null });
  const machine = new TimeMachine(round, 'at-once');
  playOn(machine);
  return machine;
}

function pauseAndPlayOn(machine, times) {
  for (let pause = 0; pause < times; pause++) {
    machine.pause();
    playOn(machine);
  }
}

test('three pauses are free, and going on after the fourth is one rewind', () => {
  const machine = underWay();
  pauseAndPlayOn(machine, 3);
  expect([machine.pausesLeft, machine.round.rewinds]).toEqual([0, 0]);
  machine.pause();
  expect([machine.pausesLeft, machine.round.rewinds]).toEqual([-1, 0]);
  pauseAndPlayOn(machine, 5);
  expect([machine.pausesLeft, machine.round.rewinds]).toEqual([null, 1]);
});

test('each full minute earns one more', () => {
  const machine = underWay();
  playOn(machine, 3589);
  expect(machine.pausesLeft).toBe(3);
  playOn(machine, 1);
  expect(machine.pausesLeft).toBe(4);
});

test('looking back and returning to the last frame is a pause: one, however much is done in it', () => {
  const machine = underWay();
  machine.undo();
  machine.rewind();
  machine.seek(10);
  machine.takeOver();
  machine.pause();
  playOn(machine);
  expect([machine.pausesLeft, machine.round.rewinds]).toEqual([2, 0]);
});

test('an interruption is free and hides the field, and looking under it is a pause', () => {
  const machine = underWay();
  for (let times = 0; times < 9; times++) {
    machine.interrupt();
    expect(machine.hidesField).toBe(true);
    playOn(machine);
  }
  expect([machine.pausesLeft, machine.hidesField]).toEqual([3, false]);
  machine.interrupt();
  machine.redo();
  machine.interrupt();
  expect([machine.pausesLeft, machine.hidesField]).toEqual([2, false]);
});

test('a fourth pause is still owed after Continue', () => {
  const machine = underWay();
  pauseAndPlayOn(machine, 3);
  machine.pause();
  const continued = new TimeMachine(machine.round, 'continued');
  playOn(continued);
  expect(continued.round.rewinds).toBe(1);
});

test('practice, and a round that is only watched, count no pauses and hide nothing', () => {
  for (const machine of [underWay({ balls: 3 }), new TimeMachine(underWay().round, 'opened')]) {
    machine.interrupt();
    expect(machine.hidesField).toBe(false);
    machine.pause();
    expect([machine.pausesLeft, machine.round.pauses]).toEqual([null, 0]);
  }
});
