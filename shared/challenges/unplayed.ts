import { seedOf, type Challenge } from '../engine/history/challenge';
import type { Definition } from '../engine/history/definition';
import { beginRound } from '../engine/history/round';
import { findGame } from '../games/registry';
import { Refusal } from '../refusal';
import type { Replay } from '../replay/replay';
import { toReplay } from '../replay/to-replay';
import { t } from '../text/translate';

/** A challenge as a file holds it before anybody has played: a round at frame 0, with its levels. */
export function unplayedRound(
  challenge: Challenge,
  { id, content }: Pick<Definition, 'id' | 'content'>,
): Replay {
  const game = findGame(id);
  if (!game) throw new Refusal(t('This challenge needs a newer version of Rewind Arcade.'));
  const round = beginRound(game, { seed: seedOf(challenge), content, player: '', recorded: null });
  const named = { name: challenge.name, attempt: null, unseen: false };
  return toReplay({ ...round, owner: null, challenge: named });
}
