import { useState, type FormEvent, type ReactNode } from 'react';
import { modeKey } from '../../../shared/engine/game';
import { toChallengeName } from '../../../shared/engine/history/challenge';
import { messageOf } from '../../../shared/refusal';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { fullTitle, GAME_ENTRIES } from '../../games/catalogue';

const MODES = GAME_ENTRIES.flatMap(({ modes }) => modes).filter(({ game }) => game.scored);

/** Joins the challenge of a mode and a name, or that of an invitation which is typed into it. */
export function JoinForm(): ReactNode {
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
      <h2>{t('With friends')}</h2>
      <select aria-label={t('Mode')} value={key} onChange={({ target }) => setKey(target.value)}>
        {MODES.map((each) => (
          <option key={modeKey(each.game.id)} value={modeKey(each.game.id)}>
            {fullTitle(each)}
          </option>
        ))}
      </select>
      <div className="row">
        <input
          type="text"
          aria-label={t('Name of the challenge')}
          placeholder={t('friday club')}
          spellCheck={false}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            setProblem('');
          }}
        />
        <button>{t('Join')}</button>
      </div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
