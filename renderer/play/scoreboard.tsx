import type { ReactNode } from 'react';
import { hasScore } from '../../shared/engine/mode-kind';
import { t } from '../../shared/text/translate';
import { grouped } from '../../shared/text/wording';
import { ghostName } from '../wording/phrases';
import { rich } from '../ui/rich';
import { useHud, useSession } from './use-session';

/** The score, the game's own figures and the gap to any ghost. */
export function Scoreboard(): ReactNode {
  const { view, ghost } = useSession();
  const readouts = useHud((hud) => hud.readouts);
  const score = useHud((hud) => hud.score);
  const lead = useHud((hud) => hud.lead);
  const scored = hasScore(view.game);
  return (
    <dl className="scoreboard">
      {readouts.map(({ label, value }) => (
        <div key={label}>
          <dt className="eyebrow">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
      {scored && ghost && lead !== null && (
        <div className="ghost" title={t('Your score against {ghost}', { ghost: ghostName(ghost) })}>
          <dt className="eyebrow clipped">
            {rich('vs {ghost}', { ghost: <bdi>{ghostName(ghost)}</bdi> })}
          </dt>
          <dd className={lead < 0 ? 'behind' : 'ahead'}>
            {lead < 0 ? '−' : '+'}
            {grouped(Math.abs(lead))}
          </dd>
        </div>
      )}
      {scored && (
        <div className="score">
          <dt className="eyebrow">{t('Score')}</dt>
          <dd>{grouped(score)}</dd>
        </div>
      )}
    </dl>
  );
}
