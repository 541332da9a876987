import { FolderOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { readRoster, writeRoster } from '../../../../shared/challenges/roster-text';
import { withRoster, type League } from '../../../../shared/challenges/stored-league';
import { messageOf } from '../../../../shared/refusal';
import { t } from '../../../../shared/text/translate';
import { Sheet } from '../../../components/sheet';
import { useServices } from '../../../components/use-services';

const EXAMPLE = 'Mira\nZoë, Zoe, Zoë M';

interface Props {
  readonly league: League;
  readonly onClose: () => void;
}

/** Asks for a league's members: typed, pasted, or from a spreadsheet's file. */
export function RosterSheet({ league, onClose }: Props): ReactNode {
  const { platform, leagues } = useServices();
  const [text, setText] = useState(() => writeRoster(league.members.map((name) => [name])));
  const [problem, setProblem] = useState('');

  async function open(): Promise<void> {
    const [file] = await platform.request('dialog:open', 'roster');
    if (!file) return;
    const { members, warnings } = await platform.request('leagues:read-roster', file);
    setText(writeRoster(members));
    setProblem(warnings.join(' '));
  }

  function save(): void {
    try {
      leagues.save(withRoster(league, readRoster(text)), t('Saved the members.'));
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <Sheet title={t('Members')} onClose={onClose}>
      <p className="quiet">
        {t(
          'Type or paste one member on each line. You can add other spellings of a name after it, with commas between them.',
        )}
      </p>
      <textarea
        className="roster"
        aria-label={t('Members')}
        placeholder={EXAMPLE}
        rows={9}
        spellCheck={false}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setProblem('');
        }}
      />
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <div className="row">
        <button onClick={() => void open().catch((error: unknown) => setProblem(messageOf(error)))}>
          <FolderOpen />
          {t('Open a CSV file')}
        </button>
        <button className="primary last" onClick={save}>
          {t('Save')}
        </button>
      </div>
    </Sheet>
  );
}
