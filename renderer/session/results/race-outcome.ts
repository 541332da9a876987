import { FRAMES_PER_SECOND, hasScore, isTurnBased } from '../../../shared/engine/game';
import type { Line } from '../../../shared/engine/history/line';
import { isUnnamed, nameKey } from '../../../shared/text/player-name';
import { viewOf } from '../../games/catalogue';
import { counted, ghostName, lengthText } from '../../ui/phrases';

interface Runner {
  readonly line: Line;
  readonly player: string;
  readonly slowed?: true;
}

/** How a race came out, for the one who raced. */
interface RaceOutcome {
  readonly won: boolean;
  /** `You win by 120 points`. */
  readonly verdict: string;
  readonly names: readonly [own: string, ghost: string];
}

/** Who won a race. Points decide it; in a puzzle, stars and then time. */
export function raceOutcome(own: Runner, ghost: Runner, watching: boolean): RaceOutcome {
  const named = watching && !isUnnamed(own.player);
  const self = named ? own.player : watching ? 'Player' : 'You';
  const other = nameKey(ghost.player) === nameKey(own.player) ? 'Ghost' : ghostName(ghost);
  const names = [self, other] as const;
  if (own.slowed) return { won: false, verdict: 'A race in slow motion has no winner', names };
  const [lead, margin] = leadOf(own.line, ghost.line);
  if (lead === 0) return { won: false, verdict: 'The race is a draw', names };
  if (lead > 0 && !watching) return { won: true, verdict: `You win by ${margin}`, names };
  return { won: lead > 0, verdict: `${lead > 0 ? self : other} wins by ${margin}`, names };
}

function leadOf(own: Line, ghost: Line): [lead: number, margin: string] {
  const { game } = own;
  if (hasScore(game)) return leadIn(own.status.score - ghost.status.score, 'point');
  const [stars, ghostStars] = [starsOf(own), starsOf(ghost)];
  if (stars !== ghostStars || stars === 0) return leadIn(stars - ghostStars, 'star');
  const lead = ghost.length - own.length;
  if (isTurnBased(game)) return [lead, lengthText(game, Math.abs(lead))];
  return [lead, `${(Math.abs(lead) / FRAMES_PER_SECOND).toFixed(2)} seconds`];
}

function starsOf({ game, end }: Line): number {
  return viewOf(game.id).stages?.progress(end.state).stars ?? 0;
}

function leadIn(lead: number, unit: string): [lead: number, margin: string] {
  return [lead, counted(Math.abs(lead), unit)];
}
