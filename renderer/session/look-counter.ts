import { isSameRound, type RoundKey } from '../../shared/engine/history/identity';
import { countsPauses } from '../../shared/engine/playback/pauses';
import type { Round } from '../../shared/engine/history/round';
import type { BaseServices } from '../services/base-services';
import type { SessionHost } from './session-host';

const COUNTED = 'That round is pure and unfinished, so this look at it took one of its pauses.';

interface Needs extends Pick<BaseServices, 'platform' | 'notifier' | 'settings'> {
  readonly host: SessionHost;
}

/** Makes a look at a file of the player's pure round in play cost that round a pause. */
export class LookCounter {
  /** The stored rounds that were charged, each at one length: looking again is the same pause. */
  private readonly counted = new Set<string>();

  constructor(private readonly needs: Needs) {}

  /** Call it before a round that came from a file is shown. */
  count(seen: Round): void {
    const { platform, notifier, settings, host } = this.needs;
    if (seen.owner !== settings.playerId || !countsPauses(seen)) return;
    const key = keyOf(seen);
    const look = [key.id, key.seed, seen.line.length].join();
    if (this.counted.has(look)) return;
    this.counted.add(look);

    const inPlay = host.current && !host.current.watching ? host.current.machine : null;
    void notifier.attempt(async () => {
      if (inPlay && isSameRound(keyOf(inPlay.round), key)) {
        const { pauses } = inPlay.round;
        inPlay.pause();
        if (inPlay.round.pauses === pauses) return;
      } else if (!(await platform.request('library:count-pause', key))) return;
      notifier.tell({ kind: 'note', text: COUNTED });
    });
  }
}

function keyOf({ id, line }: Round): RoundKey {
  return { id, seed: line.definition.seed };
}
