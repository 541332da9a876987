import { Copy, Play, Save } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { isDaily, type Day } from '../../../shared/challenges/daily';
import { hasTried } from '../../../shared/challenges/tries';
import { modeKey } from '../../../shared/engine/game';
import { seedOf, type Challenge } from '../../../shared/engine/history/challenge';
import { Line } from '../../../shared/engine/history/line';
import type { KeptContender } from '../../../shared/store/tables/challenge-tables';
import { grouped } from '../../../shared/text/wording';
import { Still } from '../../components/still';
import { useLoaded } from '../../components/use-loaded';
import { useServices } from '../../components/use-services';
import { challengeView, fullTitle } from '../../games/catalogue';
import { IconButton } from '../../ui/icon-button';
import { attemptText, dayText } from '../../ui/phrases';
import { loadUnfinished } from '../load-unfinished';
import type { TryContext } from './use-tries';

// The picture shows the mode, and gives nothing of the challenge away.
const PICTURE_SEED = 1;

interface Props extends TryContext {
  readonly challenge: Challenge;
  readonly contenders: readonly KeptContender[];
}

/** A challenge's name, where the player stands in it, and how to play and share it. */
export function ChallengeCard({ challenge, contenders, ...context }: Props): ReactNode {
  const { starter, opener, sharing } = useServices();
  const { tries, player, today } = context;
  const view = challengeView(challenge);
  const picture = useMemo(() => Line.begin(view.game, PICTURE_SEED), [view]);
  const isFirst = !hasTried(tries, challenge);
  const own = bestToShare(contenders.filter(({ owner }) => owner === player));
  const unfinished = useLoaded(loadUnfinished)?.find(
    ({ challenge: attempt, definition: { id, seed } }) =>
      attempt && seed === seedOf(challenge) && modeKey(id) === modeKey(challenge),
  );

  return (
    <section className="challenge-card" aria-label="Challenge">
      <div className="picture">
        <Still line={picture} frame={0} />
      </div>
      <p className="eyebrow">{fullTitle(view)}</p>
      <h2 className="clipped" title={challenge.name}>
        {titleOf(challenge, today)}
      </h2>
      <p className="quiet">{standingText(own, isFirst)}</p>
      <div className="row">
        {unfinished && (
          <button className="primary" onClick={() => opener.resume(unfinished)}>
            Continue
          </button>
        )}
        <button
          className={unfinished ? '' : 'primary'}
          onClick={() => starter.challenge(challenge)}
        >
          {!unfinished && <Play />}
          {isFirst ? 'Play first try' : 'Try again'}
        </button>
        <button onClick={() => sharing.copy(challenge, own ?? null)}>
          <Copy />
          {own ? 'Copy result' : 'Copy invitation'}
        </button>
        {own && unfinished && (
          <IconButton icon={Save} label="Save round" onClick={() => sharing.saveRound(own.file)} />
        )}
        {own && !unfinished && (
          <button
            title="Save your round as a file, for your friends’ tables"
            onClick={() => sharing.saveRound(own.file)}
          >
            <Save />
            Save round
          </button>
        )}
      </div>
    </section>
  );
}

function titleOf(challenge: Challenge, today: Day): string {
  if (!isDaily(challenge)) return challenge.name;
  return challenge.name === today ? 'Today’s challenge' : dayText(challenge.name);
}

/** The round to tell friends of: a pure one before a rewound one, and then the best. */
function bestToShare(own: readonly KeptContender[]): KeptContender | undefined {
  return own.toSorted(
    (a, b) => Math.sign(a.rewinds) - Math.sign(b.rewinds) || b.score - a.score,
  )[0];
}

function standingText(own: KeptContender | undefined, isFirst: boolean): string {
  if (own) return `Your best is ${grouped(own.score)} (${attemptText(own.attempt)}).`;
  return isFirst
    ? 'Your first try also counts for the top 10.'
    : 'You have had your first try. Later tries count on this table.';
}
