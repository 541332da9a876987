import { Clapperboard, Download, Ghost, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useServices } from '../components/use-services';
import { useHud, useSession } from '../play/use-session';
import { raceOutcome } from '../session/results/race-outcome';
import { IconButton } from '../ui/icon-button';
import { RoundSummary } from './round-summary';
import type { Visit } from './visit';

interface Props {
  readonly visit: Visit;
}

/** Says whose round the page carries, or who won, and offers what a visitor does next. */
export function PageBar({ visit }: Props): ReactNode {
  const { navigation } = useServices();
  const session = useSession();
  const watching = useHud(() => session.watching);
  const ended = useHud((hud) => (hud.over ? hud.round : null));
  const { round } = visit;
  const raced = !watching && ended?.line.definition.seed === round.line.definition.seed;
  const outcome = raced && raceOutcome({ ...ended, player: '' }, round, false);
  return (
    <header className="page-bar row">
      <p className="clipped" role="status" data-won={outcome && outcome.won}>
        {outcome ? <b>{outcome.verdict}</b> : <RoundSummary round={round} />}
        {round.title && <bdi className="round-title quiet">{round.title}</bdi>}
      </p>
      {watching ? <WhileWatching visit={visit} /> : <WhilePlaying visit={visit} />}
      <IconButton
        icon={Info}
        label="About this page"
        onClick={() => navigation.showSheet('about')}
      />
    </header>
  );
}

function WhileWatching({ visit }: Props): ReactNode {
  const { starter } = useServices();
  const own = useStore(visit.own);
  return (
    <>
      {own && <button onClick={() => visit.showOwn()}>My round</button>}
      {!visit.round.line.game.creative && (
        <button className="primary" onClick={() => starter.race(visit.round)}>
          <Ghost />
          Race it
        </button>
      )}
    </>
  );
}

function WhilePlaying({ visit }: Props): ReactNode {
  const { sharing, saver } = useServices();
  const session = useSession();
  const over = useHud((hud) => hud.over);
  // To look and then go on would be no first try.
  const blind = useHud(({ round }) => round.challenge?.attempt === 1) && !over;
  return (
    <>
      <button disabled={blind} onClick={() => visit.watch()}>
        <Clapperboard />
        Watch theirs
      </button>
      <button
        className={over ? 'primary' : undefined}
        title="Save your round as a file, to send back"
        onClick={() => sharing.withName(() => void saver.saveRound(session))}
      >
        <Download />
        Save mine
      </button>
    </>
  );
}
