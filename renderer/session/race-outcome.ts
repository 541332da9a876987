import { hasScore, isTurnBased, FRAMES_PER_SECOND } from '../../shared/engine/game';
import type { Line } from '../../shared/engine/line';
import { isUnnamed, nameKey } from '../../shared/text/player-name';
import { viewOf } from '../games/catalogue';
import { counted, lengthText, rivalName } from '../ui/phrases';

interface Runner {
  readonly line: Line;
  readonly player: string;
}

/** How a race came out, for the one who raced. */
export interface RaceOutcome {
  readonly won: boolean;
  /** `You win by 120 points`. */
  readonly verdict: string;
  readonly names: readonly [own: string, rival: string];
}

/** Who won a race. Points decide it; in a puzzle, stars and then time. */
export function raceOutcome(own: Runner, rival: Runner, watching: boolean): RaceOutcome {
  const named = watching && !isUnnamed(own.player);
  const self = named ? own.player : watching ? 'Player' : 'You';
  const other = nameKey(rival.player) === nameKey(own.player) ? 'Ghost' : rivalName(rival);
  const names = [self, other] as const;
  const [lead, margin] = leadOf(own.line, rival.line);
  if (lead === 0) return { won: false, verdict: 'A dead heat', names };
  const winner = lead < 0 ? `${other} wins` : `${self} ${watching ? 'wins' : 'win'}`;
  return { won: lead > 0, verdict: `${winner} by ${margin}`, names };
}

function leadOf(own: Line, rival: Line): [lead: number, margin: string] {
  const { game } = own;
  if (hasScore(game)) return leadIn(own.status.score - rival.status.score, 'point');
  const [stars, rivalStars] = [starsOf(own), starsOf(rival)];
  if (stars !== rivalStars || stars === 0) return leadIn(stars - rivalStars, 'star');
  const lead = rival.length - own.length;
  if (isTurnBased(game)) return [lead, lengthText(game, Math.abs(lead))];
  return [lead, `${(Math.abs(lead) / FRAMES_PER_SECOND).toFixed(2)} seconds`];
}

function starsOf({ game, end }: Line): number {
  return viewOf(game.id).stages?.progress(end.state).stars ?? 0;
}

function leadIn(lead: number, unit: string): [lead: number, margin: string] {
  return [lead, counted(Math.abs(lead), unit)];
}
