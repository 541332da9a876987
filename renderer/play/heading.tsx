import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { isDaily } from '../../shared/challenges/daily';
import { hasScore } from '../../shared/engine/mode-kind';
import { t } from '../../shared/text/translate';
import { titlesOf } from '../games/catalogue';
import { attemptText, ghostName } from '../wording/phrases';
import { CommandButton } from '../components/command-button';
import { useHud, useSentLevel, useSession } from './use-session';

/** The game's name with any challenge's, and the way back to where it was chosen. */
export function Heading(): ReactNode {
  const { view, ghost } = useSession();
  const challenge = useHud(({ round }) => round.challenge);
  const named = challenge && { ...view.game.id, name: challenge.name };
  const isProgram = useHud(({ round }) => round.program === true);
  const isFromWorkshop = useSentLevel() !== null;
  const [title, mode] = titlesOf(view);
  const subtitle = [
    named ? (isDaily(named) ? t('Daily challenge') : named.name) : mode,
    challenge && attemptText(challenge.attempt),
    isProgram && t('Played by a program'),
    ghost && !hasScore(view.game) && t('vs {ghost}', { ghost: ghostName(ghost) }),
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <div className="heading row">
      <CommandButton
        command={isFromWorkshop ? 'test-level' : 'show-arcade'}
        showKey={isFromWorkshop}
        className="plain"
        icon={ChevronLeft}
      >
        {t('Back')}
      </CommandButton>
      <h1>
        {title}{' '}
        <small className="clipped" title={subtitle}>
          {subtitle}
        </small>
      </h1>
    </div>
  );
}
