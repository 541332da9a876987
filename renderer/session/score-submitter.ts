import { create } from 'zustand';
import type { Line } from '../../shared/engine/line';
import type { Resettable, Tickable } from '../../shared/engine/loop';
import type { Tick } from '../../shared/engine/time-machine';
import type { Placing } from '../../shared/ipc';
import type { Replay } from '../../shared/replay/replay';
import { bridge } from '../services/bridge';
import { attempt, tell } from '../services/notifier';
import { changeSettings } from '../services/settings';
import { FANFARE } from './sound-track';
import { speaker } from '../sound/speaker';
import { currentSession } from './session-host';
import type { Session } from './session';

/** An ending that was played here, and where it stands. */
export interface Result {
  readonly line: Line;
  readonly standing: Placing;
}

/** The latest ending of the round in the window, once its score is on disk. */
export const useResult = create<{ readonly result: Result | null }>(() => ({ result: null }));

/** Whether a result heads its board, and has just got there. */
export function isNewBest({ standing }: Result): boolean {
  return standing.entered && standing.row.rank === 1 && standing.row.score > 0;
}

/** Enters a score the moment live play ends a ranked round. Watching never enters one. */
export class ScoreSubmitter implements Tickable, Resettable {
  // One message stands for all the scores that failed in the same way, so its retry enters them all.
  private readonly unsaved = new Map<Line, Replay>();

  tick({ live, over }: Tick): void {
    const session = currentSession();
    const { game, round } = session.machine;
    if (!live || !over || !game.scored || !round.ranked) return;
    this.unsaved.set(round.line, session.toReplay());
    void attempt(async () => {
      for (const [line, replay] of [...this.unsaved]) {
        const standing = await bridge.request('scores:enter', replay);
        this.unsaved.delete(line);
        if (line === round.line) announce({ line, standing }, session);
      }
    }, 'offer-retry');
  }

  reset(): void {
    useResult.setState({ result: null });
  }
}

function announce(result: Result, session: Session): void {
  if (session === currentSession()) {
    useResult.setState({ result });
    if (isNewBest(result)) speaker.play(FANFARE);
  }
  for (const text of result.standing.board.warnings.slice(0, 1)) tell({ kind: 'note', text });
}

/** Changes the name on a result's row, and remembers it for the rounds to come. */
export function renameResult(result: Result, name: string): void {
  changeSettings({ name });
  void attempt(async () => {
    const { board, entered } = result.standing;
    const renamed = await bridge.request(
      'scores:rename',
      board.id,
      result.line.definition.seed,
      name,
    );
    if (useResult.getState().result?.line !== result.line) return;
    useResult.setState({ result: { ...result, standing: { ...renamed, entered } } });
  }, 'offer-retry');
}
