import { useEffect, useState, type ReactNode } from 'react';
import { useHud, useSession } from './use-session';

// In a flurry of points, a screen reader would fall ever further behind the game.
const SETTLE_MILLISECONDS = 600;

/** Tells a screen reader the game's message at once, and the score when it has settled. */
export function Announcer(): ReactNode {
  const { scored } = useSession().view.game;
  const message = useHud((hud) => hud.message);
  const score = useHud((hud) => hud.score);
  const [settled, setSettled] = useState(score);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(score), SETTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [score]);

  return (
    <div className="spoken">
      <p aria-live="polite">{message}</p>
      <p aria-live="polite">{scored && `${settled} points`}</p>
    </div>
  );
}
