import { BadgeCheck, Hammer, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Line } from '../../../shared/engine/history/line';
import { grouped } from '../../../shared/text/wording';
import { useServices } from '../../components/use-services';
import type { SentLevel } from '../../session/workshop-link';
import { CommandButton } from '../command-button';
import { useSession } from '../use-session';
import { Points } from './score-result';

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
  const best = entered?.before ?? 0;
  const isBest = entered && score > best;
  return (
    <>
      <Points score={score} />
      {isProof && (
        <p className="new-best row">
          <BadgeCheck />
          You have shown that this level can be won!
        </p>
      )}
      {isBest && !isProof && (
        <p className="new-best row">
          <Sparkles />
          {count > 1 ? `Your best on these ${count} levels!` : 'Your best on this level!'}
        </p>
      )}
      {best > 0 && !isBest && <p className="quiet">Your best is {grouped(best)}.</p>}
      {slowed && (
        <p className="quiet">
          A round in slow motion cannot set a best, or show that a level can be won.
        </p>
      )}
      {toBeat && !isProof && (
        <p className="quiet">{toBeatText(toBeat, entered !== null && score > toBeat.score)}</p>
      )}
    </>
  );
}

function toBeatText({ player, score }: NonNullable<SentLevel['toBeat']>, beaten: boolean): string {
  const points = grouped(score);
  if (!player) return beaten ? `You beat ${points}.` : `The score to beat is ${points}.`;
  return beaten ? `You beat ${player}’s ${points}.` : `The score to beat is ${player}’s ${points}.`;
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
