import { BadgeCheck, Hammer, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Line } from '../../../shared/engine/history/line';
import { grouped } from '../../../shared/text/wording';
import { useServices } from '../../components/use-services';
import type { SentLevel } from '../../session/workshop-link';
import { CommandButton } from '../command-button';
import { useSession } from '../use-session';

interface Props {
  readonly line: Line;
}

/** At the end of a round on a player's level: the score, beside their best and the one to beat. */
export function LevelResult({ line }: Props): ReactNode {
  const { workshop } = useServices();
  const entered = useStore(useSession().levelsResult, (latest) =>
    latest?.line === line ? latest : null,
  );
  const sent = useSent(line);
  const isProof = useStore(workshop.proof, (proof) => proof?.line === line);
  const count = line.definition.content?.length ?? 1;
  // A race has a result of its own.
  const toBeat = useSession().ghost ? null : sent?.toBeat;
  const { slowed } = useSession().machine.round;
  const { score } = line.status;
  const isBest = entered && (entered.before === null || score > entered.before);
  return (
    <>
      <p className="points">{grouped(score)}</p>
      {isProof && (
        <p className="new-best row">
          <BadgeCheck />
          The level is proven!
        </p>
      )}
      {isBest && !isProof && (
        <p className="new-best row">
          <Sparkles />
          Your best on {count > 1 ? `these ${count} levels` : 'this level'}!
        </p>
      )}
      {entered && !isBest && <p className="quiet">Your best is {grouped(entered.before ?? 0)}.</p>}
      {slowed && <p className="quiet">Slow play sets no best, and proves no level.</p>}
      {toBeat && !isProof && (
        <p className="quiet">
          {entered && score > toBeat.score ? 'You beat' : 'The score to beat is'}{' '}
          {toBeat.player && `${toBeat.player}’s `}
          {grouped(toBeat.score)}.
        </p>
      )}
    </>
  );
}

/** The ways on from such a round: the pack's next level, and the Workshop. */
export function LevelSteps({ line }: Props): ReactNode {
  const { workshop } = useServices();
  const sent = useSent(line);
  return (
    <>
      {sent?.hasNext && (
        <button onClick={() => workshop.ask({ kind: 'play-next' })}>Next level</button>
      )}
      {sent ? (
        <CommandButton command="test-level" showKey>
          {sent.isTest ? 'Back to the editor' : 'Back to the pack'}
        </CommandButton>
      ) : (
        <CommandButton command="copy-levels" icon={Hammer}>
          Copy to Workshop
        </CommandButton>
      )}
    </>
  );
}

function useSent({ definition }: Line): SentLevel | null {
  const { sent } = useServices().workshop;
  return useStore(sent, (level) => (level && level.content === definition.content ? level : null));
}
