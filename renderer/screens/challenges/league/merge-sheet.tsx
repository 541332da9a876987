import { useState, type ReactNode } from 'react';
import { compareNames } from '../../../../shared/challenges/league';
import {
  withMerged,
  withSeparated,
  type League,
} from '../../../../shared/challenges/stored-league';
import { t } from '../../../../shared/text/translate';
import { Sheet } from '../../../components/sheet';
import { useServices } from '../../../components/use-services';

interface Props {
  readonly league: League;
  /** The players who are no members, and so the likeliest to be other spellings. */
  readonly strangers: readonly string[];
  readonly onClose: () => void;
}

/** Makes two names one player, and parts those that were merged. */
export function MergeSheet({ league, strangers, onClose }: Props): ReactNode {
  const { leagues } = useServices();
  const [name, setName] = useState('');
  const [into, setInto] = useState('');
  const members = league.members.toSorted(compareNames);
  const merged = league.spellings.flatMap(([first, ...others]) =>
    others.map((spelling) => ({ first, spelling })),
  );

  function merge(): void {
    leagues.save(
      withMerged(league, name, into),
      t('{spelling} now counts as {name}.', { spelling: name, name: into }),
    );
    onClose();
  }

  return (
    <Sheet title={t('Merge two names')} onClose={onClose}>
      <p className="quiet">
        {t(
          'If one player has used two names, merge them. Replays that you add later are merged too.',
        )}
      </p>
      <div className="merge-names">
        <NameChoice
          label={t('Other spelling')}
          names={[...strangers, ...members]}
          value={name}
          onChange={setName}
        />
        <NameChoice
          label={t('Name to keep')}
          names={[...members, ...strangers]}
          value={into}
          onChange={setInto}
        />
        <button className="primary" disabled={!name || !into || name === into} onClick={merge}>
          {t('Merge')}
        </button>
      </div>
      {merged.length > 0 && (
        <ul className="league-choices" aria-label={t('Merged names')}>
          {merged.map(({ first, spelling }, index) => (
            <li key={index} className="row">
              <span className="clipped">
                {t('{spelling} counts as {name}.', { spelling, name: first })}
              </span>
              <button
                className="small last"
                onClick={() => leagues.save(withSeparated(league, spelling))}
              >
                {t('Separate')}
              </button>
            </li>
          ))}
        </ul>
      )}
    </Sheet>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly names: readonly string[];
  readonly value: string;
  readonly onChange: (name: string) => void;
}

function NameChoice({ label, names, value, onChange }: ChoiceProps): ReactNode {
  return (
    <label>
      {label}
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {['', ...names].map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
