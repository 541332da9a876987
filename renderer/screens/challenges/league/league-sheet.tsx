import { useState, type ReactNode } from 'react';
import { blankLeague, inOrder, type League } from '../../../../shared/challenges/stored-league';
import { challengeKey, type Challenge } from '../../../../shared/engine/history/challenge';
import { toTitle } from '../../../../shared/text/title';
import { t } from '../../../../shared/text/translate';
import { Sheet } from '../../../components/sheet';
import { useServices } from '../../../components/use-services';
import { challengeView, fullTitle } from '../../../games/catalogue';
import { CheckBox } from '../../../ui/check-box';
import { TextForm } from '../../../ui/text-form';
import './league.css';

interface Props {
  /** None for a new league. */
  readonly league?: League;
  readonly known: readonly Challenge[];
  readonly ticked: readonly Challenge[];
  readonly onClose: () => void;
}

/** Asks for a league's name, and which challenges it adds up. */
export function LeagueSheet({ league, known, ticked, onClose }: Props): ReactNode {
  const { leagues } = useServices();
  const [chosen, setChosen] = useState(ticked);
  const offered = inOrder([...known, ...ticked]);
  const keys = new Set(chosen.map(challengeKey));

  function save(name: string): void {
    const saved = {
      ...(league ?? blankLeague(crypto.randomUUID())),
      name,
      challenges: inOrder(chosen),
    };
    leagues.save(saved);
    leagues.show(saved.id);
    onClose();
  }

  return (
    <Sheet title={league ? t('Name and challenges') : t('New league')} onClose={onClose}>
      <p className="quiet">{t('A league adds up the points from the challenges that you tick.')}</p>
      <div className="league-choices">
        <CheckBox
          isOn={keys.size === offered.length}
          onChange={(all) => setChosen(all ? offered : [])}
        >
          <b>{t('All')}</b>
        </CheckBox>
        {offered.map((challenge) => {
          const key = challengeKey(challenge);
          const others = chosen.filter((each) => challengeKey(each) !== key);
          return (
            <CheckBox
              key={key}
              isOn={keys.has(key)}
              onChange={(on) => setChosen(on ? [...others, challenge] : others)}
            >
              <bdi className="clipped">{challenge.name}</bdi>{' '}
              <small className="last quiet">{fullTitle(challengeView(challenge))}</small>
            </CheckBox>
          );
        })}
      </div>
      <TextForm
        label={t('Name of the league')}
        placeholder={t('Name of the league')}
        action={league ? t('Save') : t('Make league')}
        suggestion={league?.name}
        toValue={toTitle}
        onSubmit={save}
      />
    </Sheet>
  );
}
