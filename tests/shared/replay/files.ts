import { createHmac } from 'node:crypto';
import { decodeText } from '../../../electron/storage/files/decode-text';
import { Dice } from '../../../shared/engine/dice';
import { frameCount, InputCodec, unpackPointer } from '../../../shared/engine/history/input-codec';
import { beginRound, forkAt, toggleBookmark } from '../../../shared/engine/history/round';
import { findGame } from '../../../shared/games/registry';
import { Refusal } from '../../../shared/refusal';
import { decodeReplay } from '../../../shared/replay/decode-replay';
import { randomInput } from '../../players/player';

export const BREAKOUT = findGame({ game: 'breakout', mode: 'classic', rules: 1 });

/** A replay written by hand: `body` is in line 2 on. */
export function replayWith(body, game = 'breakout') {
  return `<replay format="1" game="${game}" mode="classic" rules="1" seed="42">\n${body}\n</replay>\n`;
}

/** A replay of one span, whose tokens start in line 2. */
export function replayOf(tokens, game = 'breakout') {
  return replayWith(`<inputs><span>${tokens}</span></inputs>`, game);
}

export function open(file, sealer) {
  return decodeReplay(Buffer.from(file), 'match.rewind', decodeText, sealer);
}

/** The message that a file is refused with. */
export function refusalOf(file) {
  try {
    open(file);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  throw new Error('The file opened.');
}

/** A track's frames, each as `x,y action action`. */
export function framesOf(replay, { inputs } = replay.main) {
  const codec = new InputCodec(findGame(replay.definition.id));
  return Array.from({ length: frameCount(inputs) }, (_, frame) => {
    const pointer = unpackPointer(inputs[2 * frame]);
    const actions = inputs[2 * frame + 1];
    const parts = [
      pointer && `${pointer.x},${pointer.y}`,
      ...codec.held(actions),
      codec.once(actions),
    ];
    return parts.filter(Boolean).join(' ');
  });
}

export function sealerWith(key) {
  return (bytes) => createHmac('sha256', key).update(bytes).digest('hex');
}

/** A round of random inputs, some of them held for a while, with branches and bookmarks. */
export function randomRound(game, seed, player = 'Zoë') {
  const dice = new Dice(seed);
  const below = (limit) => Math.floor(dice.between(0, limit));
  let round = beginRound(game, { seed, player, recorded: '2026-12-25T10:30:00Z' });
  for (let takes = 1 + below(4); takes > 0; takes--) {
    round = forkAt(round, below(round.line.length + 1));
    const inputs = Array.from({ length: below(80) }, () =>
      Array(1 + below(game.pace === 'clock' ? 30 : 2)).fill(randomInput(game, dice)),
    );
    round = { ...round, line: round.line.play(inputs.flat()), rewinds: below(3) };
    round = toggleBookmark(round, below(round.line.length + 1));
  }
  return round;
}
