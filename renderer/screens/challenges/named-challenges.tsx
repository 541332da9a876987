import { Plus, Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { isDaily } from '../../../shared/challenges/daily';
import { compareNames } from '../../../shared/challenges/league';
import { challengeKey, type Challenge } from '../../../shared/engine/history/challenge';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { challengeView, fullTitle } from '../../games/catalogue';
import { reveal } from '../../ui/reveal';
import { JoinForm } from './join-form';
import { LeagueSheet } from './league/league-sheet';
import './named-challenges.css';

interface Props {
  readonly known: readonly Challenge[];
  /** Null while a league is shown. */
  readonly shown: Challenge | null;
}

/** The installation's leagues and named challenges, under the way to join another. */
export function NamedChallenges({ known, shown }: Props): ReactNode {
  const { challenges, leagues } = useServices();
  const { all, shown: shownLeague } = useStore(leagues.store);
  const [isMaking, setMaking] = useState(false);
  const named = known.filter((challenge) => !isDaily(challenge));
  return (
    <section className="named-challenges" aria-label={t('Challenges with friends')}>
      <JoinForm />
      {named.length === 0 && (
        <p className="quiet">
          {t(
            'Friends who pick the same game and name play the same round. You can also paste an invitation.',
          )}
        </p>
      )}
      <ul>
        {all
          .toSorted((a, b) => compareNames(a.name, b.name))
          .map(({ id, name }) => (
            <Item key={id} name={name} isShown={id === shownLeague} show={() => leagues.show(id)}>
              <Trophy />
              {t('League')}
            </Item>
          ))}
        {named.map((challenge) => (
          <Item
            key={challengeKey(challenge)}
            name={challenge.name}
            isShown={shown !== null && challengeKey(challenge) === challengeKey(shown)}
            show={() => challenges.show(challenge)}
          >
            {fullTitle(challengeView(challenge))}
          </Item>
        ))}
      </ul>
      {known.length > 1 && (
        <button className="plain small" onClick={() => setMaking(true)}>
          <Plus />
          {t('New league')}
        </button>
      )}
      {isMaking && <LeagueSheet known={known} ticked={[]} onClose={() => setMaking(false)} />}
    </section>
  );
}

interface ItemProps {
  readonly name: string;
  readonly isShown: boolean;
  readonly show: () => void;
  readonly children: ReactNode;
}

function Item({ name, isShown, show, children }: ItemProps): ReactNode {
  return (
    <li>
      <button ref={isShown ? reveal : undefined} aria-current={isShown} onClick={show}>
        <bdi className="clipped">{name}</bdi> <small className="row">{children}</small>
      </button>
    </li>
  );
}
