import { useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { isUnnamed } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { Sheet } from '../../components/sheet';
import { useServices } from '../../components/use-services';
import { challengeName, markedName } from '../../wording/phrases';

/** Stands before somebody else's round of a challenge that the player has not tried. */
export function SpoilerSheet(): ReactNode {
  const { guard, starter, challenges, navigation } = useServices();
  const spoiler = useStore(guard.spoiler);
  const safeChoice = useRef<HTMLButtonElement>(null);
  useEffect(() => safeChoice.current?.focus(), []);
  if (!spoiler) return null;
  const { challenge, round, file, reveal } = spoiler;
  const name = challengeName(challenge);

  // Their round goes on the table meanwhile, so that the ending says who did better.
  async function playFirst(): Promise<void> {
    navigation.showSheet(null);
    await challenges.addQuietly(file);
    starter.challenge(challenge, round.line.definition.content);
  }

  return (
    <Sheet title={t('Play it first?')}>
      <p>
        {isUnnamed(round.player)
          ? t(
              'This is a round of the challenge “{name}”. You have not played that challenge yet.',
              { name },
            )
          : t(
              '{player} played this round of the challenge “{name}”. You have not played that challenge yet.',
              { player: markedName(round), name },
            )}
      </p>
      <div className="sheet-actions row">
        <button onClick={reveal}>{t('Show it now')}</button>
        <button ref={safeChoice} className="primary" onClick={() => void playFirst()}>
          {t('Play it first')}
        </button>
      </div>
    </Sheet>
  );
}
