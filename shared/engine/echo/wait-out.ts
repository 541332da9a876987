import { isTurnBased } from '../game';
import type { Line } from '../history/line';
import { NO_INPUT, type Input } from '../input';
import { loopsAtEnd } from './recorded-loop';
import { WAIT_ACTION } from './script';

const WAIT: Input = { ...NO_INPUT, once: WAIT_ACTION };

/** In turns, the waits that win the loop at the end of a line. None if waiting does not win it. */
export function winningWaits(line: Line): Input[] {
  if (!isTurnBased(line.game)) return [];
  const { tick, stage } = loopsAtEnd(line);
  const waits: Input[] = [];
  for (let now = line; !now.status.over && tick + waits.length < stage.ticks;) {
    waits.push(WAIT);
    now = now.play([WAIT]);
    if (loopsAtEnd(now).outcome === 'won') return waits;
  }
  return [];
}
