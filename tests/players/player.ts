import { Dice } from '../../shared/engine/dice';
import { FRAMES_PER_SECOND, isTurnBased, usesPointer } from '../../shared/engine/game';
import { NO_INPUT } from '../../shared/engine/input';
import { Line } from '../../shared/engine/history/line';

// A player is `(game, seed) => (state, frame) => input`: called once for each round, then once for
// each frame. Each game's folder here has a `competent.ts` that exports one by mode, as `players`.

export const TEN_MINUTES = 10 * 60 * FRAMES_PER_SECOND;

const MASH_FRAMES = 15;

/** An input with only these parts. The pointer is rounded, as live play rounds it. */
export function input({ pointer = null, held = [], once = null } = {}) {
  return { pointer: pointer && { x: Math.round(pointer.x), y: Math.round(pointer.y) }, held, once };
}

/** The same input, several times. */
export function repeat(count, parts) {
  return Array(count).fill(input(parts));
}

/** Any input that a game could get, the pointer now and then outside the field or gone. */
export function randomInput(game, dice) {
  const named = (kind) => Object.keys(game.actions).filter((name) => game.actions[name] === kind);
  if (isTurnBased(game)) return input({ once: dice.pick(named('once')) });
  const { width, height } = game.field;
  const somewhere = { x: dice.between(-20, width + 20), y: dice.between(-20, height + 20) };
  return input({
    pointer: usesPointer(game) && dice.chance(0.9) ? somewhere : null,
    held: named('held').filter(() => dice.chance(0.4)),
    once: named('once').length > 0 && dice.chance(0.3) ? dice.pick(named('once')) : null,
  });
}

/** A new random input every 15 frames, or every turn. */
export function masher(game, seed) {
  const dice = new Dice((seed ^ 0x5bd1e995) >>> 0);
  let current;
  return (_state, frame) => {
    const fresh = game.pace === 'input' || frame % MASH_FRAMES === 0;
    current = fresh ? randomInput(game, dice) : { ...current, once: null };
    return current;
  };
}

/** Does nothing. Where every turn needs a move, it makes the same one each time. */
export function idler(game) {
  const idle = isTurnBased(game) ? input({ once: Object.keys(game.actions)[0] }) : NO_INPUT;
  return () => idle;
}

/** Lets a player play until the round is over or has `frames` frames, and gives the line. */
export function playRound(
  game,
  seed,
  player,
  { frames = TEN_MINUTES, options = {}, content, watch } = {},
) {
  const decide = player(game, seed);
  let line = Line.begin(game, seed, options, content);
  while (line.length < frames && !line.status.over) {
    line = line.play([decide(line.end.state, line.length)]);
    watch?.(line.end, line.length);
  }
  return line;
}
