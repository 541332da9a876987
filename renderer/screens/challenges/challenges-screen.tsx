import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { dailyChallenge } from '../../../shared/challenges/daily';
import { challengeKey } from '../../../shared/engine/history/challenge';
import { useContenders } from '../../components/use-contenders';
import { useServices } from '../../components/use-services';
import { Page } from '../page';
import { Calendar } from './calendar';
import { ChallengeCard } from './challenge-card';
import { ChallengeTable } from './challenge-table';
import { InvitationSheet } from './invitation-sheet';
import { NamedChallenges } from './named-challenges';
import { useTries } from './use-tries';
import './challenges-screen.css';

/** The daily challenges and those with friends, beside the one that is chosen and its table. */
export function ChallengesScreen(): ReactNode {
  const context = useTries();
  const { chosen, unconfirmed } = useStore(useServices().challenges.store);
  const challenge = chosen ?? dailyChallenge(context.today);
  const contenders = useContenders(challenge);
  return (
    <Page screen="challenges">
      <div className="choosers">
        <Calendar {...context} shown={challenge} />
        <NamedChallenges {...context} shown={challenge} />
      </div>
      <div key={challengeKey(challenge)} className="chosen">
        <ChallengeCard {...context} challenge={challenge} contenders={contenders ?? []} />
        <ChallengeTable challenge={challenge} contenders={contenders} />
      </div>
      {unconfirmed && <InvitationSheet read={unconfirmed} />}
    </Page>
  );
}
