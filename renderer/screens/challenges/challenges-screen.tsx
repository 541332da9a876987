import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { dailyChallenge, isDaily } from '../../../shared/challenges/daily';
import { compareNames } from '../../../shared/challenges/league';
import { challengeKey, type Challenge } from '../../../shared/engine/history/challenge';
import { onDemand } from '../../components/on-demand';
import { useContenders } from '../../components/use-tables';
import { useLoadedWithTables } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import { findView } from '../../games/catalogue';
import { Page } from '../page';
import { Calendar } from './calendar';
import { ChallengeCard } from './challenge-card';
import { ChallengeTable } from './challenge-table';
import { InvitationSheet } from './invitation-sheet';
import { NamedChallenges } from './named-challenges';
import { PuzzleStrip } from './puzzle-strip';
import { useTries, type TryContext } from './use-tries';
import './challenges-screen.css';

// Most players have no league.
const LeagueView = onDemand(() => import('./league/league-view'));

/** The daily challenges, those with friends and any leagues, beside the one that is chosen. */
export function ChallengesScreen(): ReactNode {
  const { challenges, leagues } = useServices();
  const context = useTries();
  const { chosen, unconfirmed } = useStore(challenges.store);
  const league = useStore(leagues.store, () => leagues.shown);
  const known = useLoadedWithTables(loadChallenges) ?? [];
  const challenge = chosen ?? dailyChallenge(context.today);
  const shown = league ? null : challenge;
  return (
    <Page screen="challenges">
      <div className="choosers">
        <Calendar {...context} shown={shown} />
        <NamedChallenges known={known} shown={shown} />
      </div>
      {league ? (
        <LeagueView key={league.id} league={league} known={known} />
      ) : (
        <ChallengeView key={challengeKey(challenge)} {...context} challenge={challenge} />
      )}
      {unconfirmed && <InvitationSheet read={unconfirmed} />}
    </Page>
  );
}

function ChallengeView(props: TryContext & { readonly challenge: Challenge }): ReactNode {
  const contenders = useContenders(props.challenge);
  return (
    <div className="chosen">
      {isDaily(props.challenge) && <PuzzleStrip day={props.challenge.name} />}
      <ChallengeCard {...props} contenders={contenders ?? []} />
      <ChallengeTable challenge={props.challenge} contenders={contenders} />
    </div>
  );
}

/** The installation's challenges that this version can play, in the order of their names. */
async function loadChallenges({ platform, leagues }: Services): Promise<Challenge[]> {
  await leagues.load();
  return (await platform.request('challenges:list'))
    .filter(({ game, mode }) => findView({ game, mode, rules: 1 }))
    .sort((a, b) => compareNames(a.name, b.name));
}
