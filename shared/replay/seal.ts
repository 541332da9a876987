import type { Game } from '../engine/game';
import { FIRST_PLAYER } from '../engine/history/identity';
import {
  frameCount,
  InputCodec,
  unpackPointer,
  WORDS_PER_FRAME,
} from '../engine/history/input-codec';
import { writeContent } from './level-xml';
import type { Replay, InputTrack } from './replay';
import { spellActions } from './write-tokens';

/** Signs bytes with a key that only this installation has. The answer is plain text. */
export type Sealer = (bytes: Uint8Array) => string;

// A frame is sealed as the pointer's x and y in 16 bits each, then its mix of actions in 32.
const FRAME_BYTES = 8;
const NO_POINTER = { x: -32_768, y: -32_768 };

/**
 * The proof that this installation recorded a round. It covers what the file means, however that is
 * spelt or packed in memory; and it leaves out what can be changed afterwards: the player's name,
 * the title and the bookmarks.
 */
export function sealOf(game: Game, replay: Replay, sealer: Sealer): string {
  const { definition, rewinds, ranked } = replay;
  const { id, seed } = definition;
  // Branches count too, or another player's round could be grafted on and then switched to.
  const tracks = [replay.main, ...replay.branches];
  const { frames, mixes } = layOut(tracks);
  const codec = new InputCodec(game);
  const facts = [
    [id.game, id.mode, id.rules, seed, rewinds, ranked],
    Object.entries(definition.options)
      .map(([name, value]) => `${name}=${value}`)
      .sort(),
    tracks.map(({ at, inputs }) => [at, frameCount(inputs)]),
    mixes.map((actions) => spellActions(codec, actions)),
    ...laterFacts(game, replay),
  ];
  const heading = new TextEncoder().encode(JSON.stringify(facts));
  const bytes = new Uint8Array(heading.length + frames.length);
  bytes.set(heading);
  bytes.set(frames, heading.length);
  return sealer(bytes);
}

// Each is sealed only where a round has it, so a seal made before it existed still holds.
function laterFacts(
  game: Game,
  { definition, id, owner, takenOver, pauses, slowed, challenge }: Replay,
): unknown[] {
  const facts = {
    id,
    owner: owner !== FIRST_PLAYER && owner,
    takenOver,
    pauses,
    slowed,
    content: writeContent(game, definition.content),
    challenge: challenge && [challenge.name, challenge.attempt, challenge.unseen],
  };
  return Object.entries(facts).filter(([, value]) => value);
}

/** Every frame's bytes. Mixes of actions are numbered in the order in which they first appear. */
function layOut(tracks: readonly InputTrack[]): { frames: Uint8Array; mixes: number[] } {
  const total = tracks.reduce((sum, { inputs }) => sum + frameCount(inputs), 0);
  const view = new DataView(new ArrayBuffer(total * FRAME_BYTES));
  const numbers = new Map<number, number>();
  let offset = 0;
  for (const { inputs } of tracks) {
    for (let word = 0; word < inputs.length; word += WORDS_PER_FRAME, offset += FRAME_BYTES) {
      const { x, y } = unpackPointer(inputs[word] ?? 0) ?? NO_POINTER;
      const actions = inputs[word + 1] ?? 0;
      const mix = numbers.get(actions) ?? numbers.size;
      if (mix === numbers.size) numbers.set(actions, mix);
      view.setInt16(offset, x, true);
      view.setInt16(offset + 2, y, true);
      view.setUint32(offset + 4, mix, true);
    }
  }
  return { frames: new Uint8Array(view.buffer), mixes: [...numbers.keys()] };
}
