import { beginRound } from '../../shared/engine/history/round';
import { competentPlayer } from './competent';
import { playRound } from './player';

/** The competent player's round, left `early` frames before its first event of a type. */
export async function roundBefore(
  game,
  type,
  { seed = 1, options = {}, early = 1, frames = 9000 },
) {
  let at;
  const watch = ({ events }, frame) => {
    if (events.some((event) => event.type === type)) at ??= frame;
  };
  const line = playRound(game, seed, await competentPlayer(game), { frames, options, watch });
  if (at === undefined) throw new Error(`No ${type} came in ${frames} frames.`);
  const start = { seed, options, id: `cut-${seed}`, player: 'Player', recorded: null };
  return { ...beginRound(game, start), line: line.take(at - early) };
}
