import { Dice } from '../../../shared/engine/dice';
import { beginRound, BRANCH_LIMIT } from '../../../shared/engine/history/round';
import { TimeMachine } from '../../../shared/engine/playback/time-machine';
import { simulate } from '../../../shared/replay/simulate';
import { toReplay } from '../../../shared/replay/to-replay';
import { writeReplay } from '../../../shared/replay/write-replay';
import { competentPlayer } from '../../players/competent';
import { playRound, randomInput } from '../../players/player';
import { run, tap } from '../engine/toys';
import { open, sealerWith } from '../replay/files';
import { inputsOf } from './straight-through';

const SEALER = sealerWith('this installation');

/** A round's file. */
export function save(round) {
  return writeReplay(toReplay(round), SEALER);
}

/** What opening that file gives. */
export function reopen(file) {
  return simulate(open(file, SEALER));
}

/**
 * Somebody at the time machine who does things at random. Beside it, in plain arrays, they note
 * which inputs should survive in the main line and in each branch.
 */
export class Sitting {
  /** Starts part of the way into a well-played round, since random play alone gets nowhere. */
  static async begin(game, seed) {
    const frames = new Dice(seed).whole(1, game.pace === 'clock' ? 1500 : 40);
    const played = playRound(game, seed, await competentPlayer(game), { frames });
    const round = beginRound(game, { seed, player: 'Zoë', recorded: '2026-12-25T10:30:00Z' });
    return new Sitting({ ...round, line: played.take(played.length - 1) }, seed);
  }

  constructor(round, seed) {
    this.machine = new TimeMachine(round, 'continued');
    this.dice = new Dice(seed);
    this.main = inputsOf(round.line);
    this.branches = [];
  }

  /** Does one random thing, and gives its name. */
  act() {
    const deeds = ['play', 'play', 'play', 'undo', 'redo', 'seek', 'watch', 'holdToRewind'];
    const deed = this.dice.pick([...deeds, 'tryAgain', 'switchBranch', 'bookmark', 'saveAndOpen']);
    this[deed]();
    return deed;
  }

  /** Takes over, and leaves whatever keys are down at the end down. */
  play(dice = this.dice) {
    const { game, input: buffer } = this.machine;
    this.machine.takeOver();
    this.machine.skipCountdown();
    for (let moves = dice.whole(1, 8); moves > 0; moves--) {
      const { pointer, held, once } = randomInput(game, dice);
      buffer.point(pointer);
      buffer.releaseAll();
      for (const action of held) buffer.press(action, action);
      if (once) tap(this.machine, once);
      this.pass(dice.whole(1, 40));
    }
  }

  undo() {
    for (let steps = this.dice.whole(1, 5); steps > 0; steps--) this.machine.undo();
  }

  redo() {
    this.machine.redo();
  }

  seek() {
    this.machine.seek(this.dice.whole(Math.floor(this.main.length / 2), this.main.length));
  }

  watch() {
    this.machine.rewind();
    this.machine.shiftSpeed(this.dice.pick(['slower', 'faster']));
    this.seek();
    this.machine.play();
    this.pass(this.dice.whole(1, 60));
  }

  holdToRewind() {
    this.machine.goBack();
    this.pass(this.dice.whole(1, 90));
    this.machine.letGo();
    this.pass(3);
  }

  tryAgain() {
    this.machine.tryAgain();
    this.play();
  }

  switchBranch() {
    if (this.branches.length === 0) return;
    const index = this.dice.whole(0, this.branches.length - 1);
    this.machine.switchTo(this.machine.round.branches[index]);
    this.branches.push(this.main);
    [this.main] = this.branches.splice(index, 1);
    this.branches = this.branches.filter((inputs) => inputs.length > 0);
  }

  bookmark() {
    this.machine.toggleBookmark();
  }

  saveAndOpen() {
    this.machine = new TimeMachine(reopen(save(this.machine.round)).round, 'opened');
  }

  /** Lets time pass, and notes the frames that were played live in it. */
  pass(refreshes) {
    const { frame } = this.machine.playhead;
    if (!run(this.machine, refreshes).some(({ live }) => live)) return;
    if (frame < this.main.length)
      this.branches = [...this.branches, this.main].slice(-BRANCH_LIMIT);
    this.main = [...this.main.slice(0, frame), ...inputsOf(this.machine.round.line, frame)];
  }
}
