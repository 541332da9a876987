import { useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { isUnnamed } from '../../../shared/text/player-name';
import { Sheet } from '../../components/sheet';
import { useServices } from '../../components/use-services';
import { challengeView, fullTitle } from '../../games/catalogue';

/** Stands before somebody else's round of a challenge that the player has not tried. */
export function SpoilerSheet(): ReactNode {
  const { guard, starter, challenges, navigation } = useServices();
  const spoiler = useStore(guard.spoiler);
  const safeChoice = useRef<HTMLButtonElement>(null);
  useEffect(() => safeChoice.current?.focus(), []);
  if (!spoiler) return null;
  const { challenge, player, file, reveal } = spoiler;

  // Their round goes on the table meanwhile, so that the ending says who did better.
  async function playFirst(): Promise<void> {
    navigation.showSheet(null);
    await challenges.add(challenge, [file]);
    starter.challenge(challenge);
  }

  return (
    <Sheet title="Play it first?">
      <p>
        This is {isUnnamed(player) ? 'somebody' : <bdi>{player}</bdi>}’s round of the challenge{' '}
        <b>{challenge.name}</b> in {fullTitle(challengeView(challenge))}. You have not played it
        yet.
      </p>
      <div className="sheet-actions row">
        <button onClick={reveal}>Show it now</button>
        <button ref={safeChoice} className="primary" onClick={() => void playFirst()}>
          Play it first
        </button>
      </div>
    </Sheet>
  );
}
