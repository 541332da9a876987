import { expect, test } from 'vitest';
import { CrashRecovery } from '../../../electron/window/crash-recovery';

function playing(slot) {
  const recovery = new CrashRecovery();
  recovery.autosaved(slot, 'playing');
  return recovery;
}

test('the round in play comes back once, and only after a crash', () => {
  const recovery = playing('breakout');
  recovery.autosaved('fishing', 'parked');
  expect(recovery.takeRound()).toBeNull();
  recovery.crashed(0);
  expect([recovery.takeRound(), recovery.takeRound()]).toEqual(['breakout', null]);
});

test('a round that the player had left does not come back', () => {
  const recovery = playing('breakout');
  recovery.autosaved('breakout', 'parked');
  recovery.crashed(0);
  expect(recovery.takeRound()).toBeNull();
});

test('crashes in quick succession drop the round, then give up; a later one starts over', () => {
  const recovery = playing('breakout');
  const crash = (seconds) => [recovery.crashed(seconds * 1000), recovery.takeRound()];
  expect([0, 5, 10, 100].map(crash)).toEqual([
    ['reload', 'breakout'],
    ['reload-without-round', null],
    ['give-up', null],
    ['reload', 'breakout'],
  ]);
});
