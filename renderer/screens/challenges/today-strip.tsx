import { Check, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { dailyChallenge } from '../../../shared/challenges/daily';
import { hasTried } from '../../../shared/challenges/tries';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { challengeView } from '../../games/catalogue';
import { Streak } from './streak';
import { useTries } from './use-tries';
import './today-strip.css';

/** Today's challenge on the Arcade screen: one click plays it or, once played, shows its table. */
export function TodayStrip(): ReactNode {
  const { starter, challenges } = useServices();
  const context = useTries();
  const challenge = dailyChallenge(context.today);
  const view = challengeView(challenge);
  const played = hasTried(context.tries, challenge);
  return (
    <section className="today-strip row" aria-label={t('Today’s challenge')}>
      <div>
        <h2 className="eyebrow">{t('Today’s challenge')}</h2>
        <p className="row">
          <span className="clipped">
            {t(view.game.title)} <span className="mode">{t(view.modeTitle)}</span>
          </span>
          <Streak {...context} />
        </p>
      </div>
      {played ? (
        <button className="small" onClick={() => challenges.show(null)}>
          <Check />
          {t('Scores')}
        </button>
      ) : (
        <button className="small" onClick={() => starter.challenge(challenge)}>
          <Play />
          {t('Play it')}
        </button>
      )}
    </section>
  );
}
