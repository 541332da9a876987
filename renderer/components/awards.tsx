import { Medal as MedalIcon, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/text/translate';
import { grouped } from '../../shared/text/wording';
import { MOST_STARS, type GameView } from '../games/game-view';
import { medalsOf, type Medal } from '../games/medals';
import { starsText } from '../wording/phrases';
import './awards.css';

/** A stage's stars, with those that were won filled. */
export function Stars({ won }: { readonly won: number }): ReactNode {
  return (
    <span className="stars" role="img" aria-label={starsText(won, MOST_STARS)}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <Star key={index} data-won={index < won} />
      ))}
    </span>
  );
}

interface GoalsProps {
  readonly view: GameView;
  readonly stage: number;
  /** After the stage, the stars that it won. */
  readonly won?: number;
}

/** What a stage asks for three stars, and for two. */
export function StarGoals({ view, stage, won = 0 }: GoalsProps): ReactNode {
  const goals = view.stages?.goals?.(stage);
  if (!goals) return null;
  return (
    <ul className="star-goals" aria-label={t('Goals')}>
      <li data-met={won >= 3}>
        <Stars won={3} /> {goals.three}
      </li>
      <li data-met={won === 2}>
        <Stars won={2} /> {goals.two}
      </li>
    </ul>
  );
}

/** One medal, in its metal. */
export function MedalBadge({ medal }: { readonly medal: Medal }): ReactNode {
  return <MedalIcon data-metal={medal.name} />;
}

interface MedalsProps {
  readonly view: GameView;
  /** Those that it is good for are marked as won. */
  readonly score?: number;
}

/** The scores that win a mode's medals. */
export function Medals({ view, score = -Infinity }: MedalsProps): ReactNode {
  const medals = medalsOf(view);
  if (medals.length === 0) return null;
  return (
    <ul className="medals" aria-label={t('Medals')}>
      {medals.map((medal) => (
        <li key={medal.name} data-won={score >= medal.score} title={t(medal.name)}>
          <MedalBadge medal={medal} />
          <span className="spoken">
            {score >= medal.score
              ? t('{medal}, won:', { medal: t(medal.name) })
              : `${t(medal.name)}:`}{' '}
          </span>
          {grouped(medal.score)}
        </li>
      ))}
    </ul>
  );
}
