import { useState, type FormEvent, type ReactNode } from 'react';
import { isDaily } from '../../../shared/challenges/daily';
import { modeKey } from '../../../shared/engine/game';
import {
  challengeKey,
  toChallengeName,
  type Challenge,
} from '../../../shared/engine/history/challenge';
import { messageOf } from '../../../shared/refusal';
import { useServices } from '../../components/use-services';
import { challengeView, fullTitle, GAME_ENTRIES } from '../../games/catalogue';
import type { TryContext } from './use-tries';

const MODES = GAME_ENTRIES.flatMap(({ modes }) => modes).filter(({ game }) => game.scored);

/** The challenges that the player has joined, newest first, under the way to join another. */
export function NamedChallenges({
  tries,
  shown,
}: TryContext & { readonly shown: Challenge }): ReactNode {
  const { challenges } = useServices();
  const joined = tries
    .filter(({ challenge }) => MODES.some(({ game }) => modeKey(game.id) === modeKey(challenge)))
    .toSorted((a, b) => b.changed.localeCompare(a.changed))
    .map(({ challenge }) => challenge)
    .filter((challenge) => !isDaily(challenge));
  return (
    <section className="named-challenges" aria-label="Challenges with friends">
      <JoinForm />
      {joined.length === 0 && (
        <p className="quiet">
          Everyone who picks the same mode and name plays the same round. Or paste what a friend
          sent you.
        </p>
      )}
      <ul>
        {joined.map((challenge) => (
          <li key={challengeKey(challenge)}>
            <button
              aria-current={challengeKey(challenge) === challengeKey(shown)}
              onClick={() => challenges.show(challenge)}
            >
              <bdi className="clipped">{challenge.name}</bdi>{' '}
              <small>{fullTitle(challengeView(challenge))}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function JoinForm(): ReactNode {
  const { challenges } = useServices();
  const [key, setKey] = useState('');
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const view = MODES.find(({ game }) => modeKey(game.id) === key) ?? MODES[0];

  function join(event: FormEvent): void {
    event.preventDefault();
    if (!view) return;
    const { game, mode } = view.game.id;
    try {
      if (!challenges.accept(text)) challenges.join({ game, mode, name: toChallengeName(text) });
      setText('');
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <form onSubmit={join}>
      <h2>With friends</h2>
      <select aria-label="Mode" value={key} onChange={({ target }) => setKey(target.value)}>
        {MODES.map((each) => (
          <option key={modeKey(each.game.id)} value={modeKey(each.game.id)}>
            {fullTitle(each)}
          </option>
        ))}
      </select>
      <div className="row">
        <input
          type="text"
          aria-label="Name of the challenge"
          placeholder="friday club"
          spellCheck={false}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            setProblem('');
          }}
        />
        <button>Join</button>
      </div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
