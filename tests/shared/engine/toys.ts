import { beginRound } from '../../../shared/engine/history/round';
import { TimeMachine } from '../../../shared/engine/playback/time-machine';

// Games small enough to follow by hand. Each one's score is `x`.

export const FRAME = 1 / 60;

function toy(name, pace, actions, move) {
  return {
    id: { game: name, mode: 'toy', rules: 1 },
    title: name,
    pace,
    scored: true,
    field: { width: 800, height: 400 },
    actions,
    options: { frames: { label: 'Frames', kind: 'whole', min: 1, max: 9e6, default: 9e6 } },
    setup: (_seed, { frames }) => ({ x: 0, framesLeft: frames }),
    step({ x, framesLeft }, controls) {
      const mark = { cheer: 'gain', groan: 'setback' }[controls.once];
      const events = controls.once ? [{ type: controls.once, x, y: 0, mark }] : [];
      return { state: { x: x + move(controls), framesLeft: framesLeft - 1 }, events };
    },
    status: ({ x, framesLeft }) => ({ score: x, over: framesLeft === 0 }),
    describe: ({ x }) => ({ x }),
    fingerprint: ({ x }) => [x],
  };
}

const ACTIONS = { left: 'held', right: 'held', press: 'held', cheer: 'once', groan: 'once' };
const walk = ({ held }) => held.includes('right') - held.includes('left');

/** On the clock: moves one unit in each frame that holds `left` or `right`. */
export const WALK = toy('Walk', 'clock', ACTIONS, walk);

/** The same with one frame per input, as in Shapes' Studio. */
export const SKETCH = toy('Sketch', 'input', ACTIONS, walk);

/** One move a turn, as in Pod Chase. */
export const HOP = toy('Hop', 'input', { E: 'once', W: 'once' }, ({ once }) =>
  once === 'E' ? 1 : -1,
);

/** A round of a toy after some inputs. It is over after `frames` frames, if that is given. */
export function roundOf(game, inputs = [], frames) {
  const options = frames ? { frames } : {};
  const round = beginRound(game, { seed: 1, options, player: 'Al', recorded: null });
  return { ...round, line: round.line.play(inputs) };
}

/** Lets the refreshes of a 60 Hz screen pass, and gives their ticks. */
export function run(machine, refreshes) {
  return Array.from({ length: refreshes }, () => machine.advance(FRAME)).flat();
}

/** Presses and releases an action's key between two refreshes. */
export function tap({ input }, action) {
  input.press(action, action);
  input.release(action);
}

/** A machine in live play that has walked right for some frames, so `x` is the frame number. */
export function walked(frames, lastFrame) {
  const machine = new TimeMachine(roundOf(WALK, [], lastFrame), 'at-once');
  machine.input.press('key', 'right');
  run(machine, frames);
  machine.input.release('key');
  return machine;
}

/** Goes live with no countdown, and plays some frames. */
export function playOn(machine, frames) {
  machine.takeOver();
  machine.skipCountdown();
  return run(machine, frames);
}

/** What the panel and the field show. */
export function shown({ transport: { mode, speed }, playhead }) {
  return {
    mode,
    speed,
    frame: playhead.frame,
    length: playhead.line.length,
    x: playhead.step.state.x,
  };
}
