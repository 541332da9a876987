import { useEffect, useState, type ReactNode } from 'react';
import { useServices } from '../components/use-services';
import type { Narrator } from '../games/narrator';
import { lookAt } from '../input/looking';
import { pointsText } from '../wording/phrases';
import { Narration } from './narration';
import { useHud, useSession } from './use-session';

// In a flurry of points, a screen reader would fall ever further behind the game.
const SETTLE_MILLISECONDS = 600;

// A screen reader skips what a live region holds when it first sees it.
const OPENING_MILLISECONDS = 500;

/** Tells a screen reader the game's message or each turn at once, and the score when it has settled. */
export function Announcer(): ReactNode {
  const { game, narrator } = useSession().view;
  const message = useHud((hud) => hud.message);
  const score = useHud((hud) => hud.score);
  const [settled, setSettled] = useState(score);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(score), SETTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [score]);

  return (
    <div className="spoken">
      <p aria-live="polite">{narrator ? <Narrated narrator={narrator} /> : message}</p>
      <p aria-live="polite">{game.scored && pointsText(settled)}</p>
    </div>
  );
}

function Narrated({ narrator }: { readonly narrator: Narrator }): ReactNode {
  const { host, settings } = useServices();
  const { view, machine } = useSession();
  const [speech, setSpeech] = useState({ text: '', count: 0 });

  useEffect(() => {
    const narration = new Narration(narrator, machine);
    function say(text: string | null): void {
      if (text !== null) setSpeech(({ count }) => ({ text, count: count + 1 }));
    }
    function look(event: KeyboardEvent): void {
      const asked = lookAt(view, event, settings.current.keys);
      if (!asked || !(event.target instanceof Element && event.target.matches('.stage'))) return;
      event.preventDefault();
      say(narration.look(asked));
    }
    const opening = setTimeout(() => say(narration.opening()), OPENING_MILLISECONDS);
    const unsubscribe = host.loop.subscribe({ draw: () => say(narration.news()) });
    document.addEventListener('keydown', look);
    return () => {
      clearTimeout(opening);
      unsubscribe();
      document.removeEventListener('keydown', look);
    };
  }, [narrator, view, machine, host, settings]);

  // A new element, so that the same words are said a second time.
  return <span key={speech.count}>{speech.text}</span>;
}
