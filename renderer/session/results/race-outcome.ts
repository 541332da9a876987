import { FRAMES_PER_SECOND, isTurnBased } from '../../../shared/engine/game';
import type { Line } from '../../../shared/engine/history/line';
import { hasScore } from '../../../shared/engine/mode-kind';
import { isUnnamed, nameKey } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { viewOf } from '../../games/catalogue';
import { ghostName, lengthText, pointsText } from '../../wording/phrases';

interface Runner {
  readonly line: Line;
  readonly player: string;
  readonly program?: true;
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
  const self = named ? own.player : watching ? t('Player') : t('You');
  const isOwnGhost = !ghost.program && nameKey(ghost.player) === nameKey(own.player);
  const other = isOwnGhost ? t('Ghost') : ghostName(ghost);
  const names = [self, other] as const;
  if (own.slowed) return { won: false, verdict: t('A race in slow motion has no winner'), names };
  const [lead, margin] = leadOf(own.line, ghost.line);
  if (lead === 0) return { won: false, verdict: t('The race is a draw'), names };
  const verdict =
    lead > 0 && !watching
      ? t('You win by {margin}', { margin })
      : t('{name} wins by {margin}', { name: lead > 0 ? self : other, margin });
  return { won: lead > 0, verdict, names };
}

function leadOf(own: Line, ghost: Line): [lead: number, margin: string] {
  const { game } = own;
  const points = own.status.score - ghost.status.score;
  if (hasScore(game)) return [points, pointsText(Math.abs(points))];
  const stars = starsOf(own) - starsOf(ghost);
  if (stars !== 0 || starsOf(own) === 0)
    return [stars, t('{count, plural, one {# star} other {# stars}}', { count: Math.abs(stars) })];
  const lead = ghost.length - own.length;
  if (isTurnBased(game)) return [lead, lengthText(game, Math.abs(lead))];
  return [
    lead,
    t('{seconds, number, ::.00} seconds', { seconds: Math.abs(lead) / FRAMES_PER_SECOND }),
  ];
}

function starsOf({ game, end }: Line): number {
  return viewOf(game.id).stages?.progress(end.state).stars ?? 0;
}
