import type { Game } from '../engine/game';
import { sliceFrames } from '../engine/input-codec';
import type { Replay } from './replay';
import { lastPointer, TokenWriter } from './write-tokens';

/** Signs bytes with a key that only this installation has. The answer is plain text. */
export type Sealer = (bytes: Uint8Array) => string;

/**
 * The proof that this installation recorded a round. It covers what the file means, not how it is
 * spelt, so it survives an editor; and it leaves out the player, whom a score's row can rename.
 */
export function sealOf(game: Game, replay: Replay, sealer: Sealer): string {
  const { id, seed, rewinds, ranked, main, branches } = replay;
  const options = Object.entries(replay.options).map(([name, value]) => `${name}=${value}`);
  // Branches count too, or another player's round could be grafted on and then switched to.
  const tracks = [main, ...branches].map(({ at, inputs }) => {
    const writer = new TokenWriter(game, lastPointer(sliceFrames(main.inputs, 0, at)));
    return `${at} ${writer.write(inputs)}`;
  });
  const facts = [id.game, id.mode, id.rules, seed, rewinds, ranked, ...options.sort()];
  return sealer(new TextEncoder().encode([facts.join(' '), ...tracks].join('\n')));
}
