import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Still } from '../components/still';
import { fullTitle, viewOf } from '../games/catalogue';
import { RoundSummary } from './round-summary';
import type { Visit } from './visit';

/** Stands before the round of a challenge that the visitor has not tried. */
export function FirstTryOffer({ visit }: { readonly visit: Visit }): ReactNode {
  const { round, challenge } = visit;
  const view = viewOf(round.line.game.id);
  const isPlayed = round.line.length > 0;
  return (
    <main className="first-try">
      <div className="preview">
        <Still line={round.line} frame={0} />
      </div>
      <p className="eyebrow">
        {fullTitle(view)} · <bdi>{challenge?.name}</bdi>
      </p>
      <h1>
        <RoundSummary round={round} />
      </h1>
      <p className="quiet">
        {isPlayed
          ? 'You get the very same round. You can play it before you watch.'
          : 'Play, save your replay, and send it back.'}
      </p>
      <button className="primary" autoFocus onClick={() => visit.playFirst()}>
        <Play />
        {isPlayed ? 'Play it first' : 'Play'}
      </button>
      {isPlayed && (
        <button className="plain" onClick={() => visit.watch()}>
          Watch it now
        </button>
      )}
    </main>
  );
}
