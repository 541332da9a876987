import { describe, expect, test } from 'vitest';
import { FrameCommand, MacroCommand } from '../../../shared/engine/playback/command';
import { CommandStack } from '../../../shared/engine/playback/command-stack';
import { Playhead } from '../../../shared/engine/playback/playhead';
import { TimeMachine } from '../../../shared/engine/playback/time-machine';
import { repeat } from '../../players/player';
import { HOP, roundOf, run, shown, SKETCH, tap, WALK } from './toys';

function hopped(moves, lastFrame) {
  const machine = new TimeMachine(roundOf(HOP, [], lastFrame), 'on-press');
  for (const move of moves) tap(machine, move);
  run(machine, 1);
  return machine;
}

/** A cheer (frame 1), a drag (press 2, moves 3 and 4, release 5) and a groan (6). */
function sketched() {
  const machine = new TimeMachine(roundOf(SKETCH), 'on-press');
  const { input } = machine;
  tap(machine, 'cheer');
  input.point({ x: 1, y: 1 });
  input.press('mouse', 'press');
  for (const x of [2, 3]) {
    input.point({ x, y: 1 });
    run(machine, 1);
  }
  input.release('mouse');
  tap(machine, 'groan');
  run(machine, 1);
  return machine;
}

describe('turns', () => {
  test('a key press is one turn, however quick and however long', () => {
    const machine = hopped('EEW');
    machine.input.press('key', 'E');
    machine.input.press('key', 'E');
    run(machine, 100);
    expect(shown(machine)).toMatchObject({ length: 4, x: 2 });
  });

  test('a move glides for half a second, and then nothing runs', () => {
    const machine = hopped('E');
    run(machine, 14);
    expect(machine.scene()).toMatchObject({
      blend: expect.closeTo(0.5),
      events: [{ type: 'E', frame: 1, age: expect.closeTo(0.25) }],
    });
    expect(machine.moving).toBe(true);
    run(machine, 16);
    expect(machine.scene()).toMatchObject({ blend: 1, events: [] });
    expect(machine.moving).toBe(false);
  });

  test('a move made while paused plays at once', () => {
    const machine = hopped('EEE');
    machine.undo();
    tap(machine, 'W');
    run(machine, 1);
    expect(shown(machine)).toEqual({ mode: 'recording', speed: 1, frame: 3, length: 3, x: 1 });
    expect(machine.round.rewinds).toBe(1);
  });

  test('moves after the end, or during a replay, are not saved up', () => {
    const machine = hopped('EEWWW', 2);
    machine.rewind();
    tap(machine, 'W');
    machine.takeOver();
    run(machine, 5);
    expect(shown(machine)).toMatchObject({ frame: 0, length: 2 });
  });

  test('going back, the move that was taken back glides home', () => {
    const machine = hopped('EEE');
    machine.goBack();
    const blends = [1, 2].map(() => (run(machine, 5), machine.scene().blend));
    expect(machine.scene()).toMatchObject({ previous: { x: 2 }, state: { x: 3 } });
    expect(blends[1]).toBeLessThan(blends[0]);
    machine.letGo();
    expect(machine.scene()).toMatchObject({ state: { x: 2 }, blend: 1 });
  });

  test('an action that the game lacks makes no turn', () => {
    const machine = hopped(['press', 'aim-left', 'constructor', 'E']);
    expect(shown(machine)).toMatchObject({ length: 1, x: 1 });
  });
});

describe('gestures', () => {
  test('hovering makes no frame, and the next frame has the pointer', () => {
    const machine = new TimeMachine(roundOf(SKETCH), 'on-press');
    machine.input.point({ x: 7, y: 8 });
    expect(run(machine, 5)).toEqual([]);
    tap(machine, 'cheer');
    expect(run(machine, 5)).toHaveLength(1);
    expect(machine.scene().pointer).toEqual({ x: 7, y: 8 });
  });

  test('a whole drag is undone, and redone, in one step', () => {
    const machine = sketched();
    const after = (step) => (machine[step](), machine.playhead.frame);
    expect(['undo', 'undo', 'undo', 'undo'].map(after)).toEqual([5, 1, 0, 0]);
    expect(['redo', 'redo', 'redo', 'redo'].map(after)).toEqual([1, 5, 6, 6]);
  });

  test('so is a key with its repeats', () => {
    const machine = new TimeMachine(roundOf(SKETCH), 'on-press');
    for (let event = 0; event < 3; event++) machine.input.press('key', 'right');
    machine.input.release('key');
    run(machine, 1);
    expect(shown(machine)).toMatchObject({ length: 4, x: 3 });
    machine.undo();
    expect(machine.playhead.frame).toBe(0);
  });

  test('letting go after an undo in mid-drag does not cut off the future', () => {
    const machine = sketched();
    machine.input.press('mouse', 'press');
    run(machine, 1);
    machine.undo();
    machine.input.release('mouse');
    run(machine, 1);
    expect(shown(machine)).toMatchObject({ frame: 6, length: 7 });
  });

  test('a press after a seek into a drag is a new gesture', () => {
    const machine = sketched();
    machine.seek(3);
    machine.input.press('mouse', 'press');
    run(machine, 1);
    const { line } = machine.round;
    expect([line.controlsAt(4).released, line.controlsAt(5).pressed]).toEqual([
      ['press'],
      ['press'],
    ]);
  });

  test.each(['cheer', 'left'])('so is %s, which is then undone alone', (action) => {
    const machine = sketched();
    machine.seek(3);
    tap(machine, action);
    run(machine, 1);
    machine.undo();
    expect(machine.playhead.frame).toBe(3);
  });
});

test('the command stack yields a command for each frame, and a macro for each gesture', () => {
  const kindsAhead = (line) => {
    const playhead = new Playhead(line);
    playhead.seek(0);
    return Array.from(new CommandStack(playhead), (command) => command.constructor);
  };
  expect(kindsAhead(sketched().round.line)).toEqual([FrameCommand, MacroCommand, FrameCommand]);
  const held = roundOf(WALK, repeat(2, { held: ['press'] }));
  expect(kindsAhead(held.line)).toEqual([FrameCommand, FrameCommand]);
});
