import { beginRound, type Round } from '../../../shared/engine/history/round';
import type { GameEntry } from '../../games/catalogue';
import { simulateReplay } from '../../session/starting/read-round';

const DEMO_FILES = import.meta.glob<string>('../../games/*/demo.rewind', {
  query: '?raw',
  import: 'default',
});

const loaded = new Map<string, Promise<Round>>();

/** A game's bundled round. Its first bookmark is the frame that its poster shows. */
export function demoOf(entry: GameEntry): Promise<Round> {
  const demo = loaded.get(entry.game) ?? load(entry);
  loaded.set(entry.game, demo);
  return demo;
}

async function load({ game, modes: [view] }: GameEntry): Promise<Round> {
  const file = DEMO_FILES[`../../games/${game}/demo.rewind`];
  // A game that has no demo yet shows its set-up.
  if (!file) return beginRound(view.game, { seed: 1, player: '', recorded: null });
  const [{ parseReplay }, xml] = await Promise.all([
    import('../../../shared/replay/parse-replay'),
    file(),
  ]);
  const replay = parseReplay(xml, 'demo.rewind');
  const { round } = await simulateReplay(replay, new AbortController().signal);
  return round;
}
