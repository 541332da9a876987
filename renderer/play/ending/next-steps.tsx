import type { ReactNode } from 'react';
import { starsOf } from '../../../shared/engine/echo/loop-state';
import { loopsAtEnd } from '../../../shared/engine/echo/recorded-loop';
import { isTurnBased } from '../../../shared/engine/game';
import type { Round } from '../../../shared/engine/history/round';
import { isEcho } from '../../../shared/engine/mode-kind';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { MOST_STARS } from '../../games/game-view';
import { stagePhrases } from '../../games/stage-progress';
import { nameOfCode } from '../../input/key-names';
import type { StageResult } from '../../session/results/shown-results';
import type { Session } from '../../session/session';
import { nextStage } from '../../session/starting/round-starter';
import { CommandButton } from '../../components/command-button';
import { useSession } from '../use-session';
import { LevelSteps } from './level-result';
import { LogbookButton, MapButton, StageSteps } from './progress-result';

interface Props {
  readonly round: Round;
  readonly cleared: StageResult | null;
}

/** What to do after a round: one large button, which Enter presses too, and a few small ones. */
export function NextSteps({ round: { line }, cleared }: Props): ReactNode {
  const { starter } = useServices();
  const session = useSession();
  const { view, singleStage, watching } = session;
  const stars = isEcho(line.game) ? starsOf(loopsAtEnd(line)) : cleared?.stars;
  const couldDoBetter = !watching && stars !== MOST_STARS;
  return (
    <div className="next-steps">
      <button className="primary" onClick={() => starter.playNext(session)}>
        {nameOfNextStep(session)}
        <kbd aria-hidden>{nameOfCode('Enter')}</kbd>
      </button>
      {line.game.levels && <LevelSteps line={line} />}
      {cleared && singleStage ? (
        <StageSteps result={cleared} />
      ) : (
        couldDoBetter && (
          <CommandButton command="try-again">
            {isTurnBased(line.game) ? t('Go back 3 moves') : t('Go back 3 seconds')}
          </CommandButton>
        )
      )}
      {view.stages && <MapButton />}
      <LogbookButton />
      <CommandButton command="share">{t('Share')}</CommandButton>
    </div>
  );
}

function nameOfNextStep(session: Session): string {
  if (nextStage(session)) return t(stagePhrases(session.view).next);
  if (session.watching) return t('Your turn');
  return session.ghost ? t('Race again') : t('Play again');
}
