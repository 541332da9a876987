import { Send, StepForward } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { modeKey } from '../../../shared/engine/game';
import type { Round } from '../../../shared/engine/history/round';
import { hasScore } from '../../../shared/engine/mode-kind';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { useLoaded } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import { loadLibrary } from '../../screens/load-library';

/** The visitor's first try at the round that a page carries, and their latest: to continue or send back. */
export function OwnRounds({ theirs }: { readonly theirs: Round }): ReactNode {
  const { opener, exporter } = useServices();
  const rounds = useLoaded(useCallback((services: Services) => find(services, theirs), [theirs]));
  return rounds?.map((entry) => (
    <div key={entry.file.token} className="own-round row">
      <p>
        {isFirstTry(entry) ? t('Your first try') : t('Your latest round')}{' '}
        {hasScore(theirs.line.game) && <b>{grouped(entry.score ?? 0)}</b>}
      </p>
      {entry.use === 'to-continue' ? (
        <button className="last" onClick={() => opener.resume(entry)}>
          <StepForward />
          {t('Continue')}
        </button>
      ) : (
        <button className="last" onClick={() => void exporter.offerFile(entry.file)}>
          <Send />
          {t('Send back')}
        </button>
      )}
    </div>
  ));
}

async function find(services: Services, { line }: Round): Promise<LibraryEntry[]> {
  const own = (await loadLibrary(services)).filter(
    ({ owner, definition: { id, seed } }) =>
      owner === services.settings.playerId &&
      modeKey(id) === modeKey(line.game.id) &&
      seed === line.definition.seed,
  );
  return [...new Set([own.find(isFirstTry), own[0]])].filter((entry) => entry !== undefined);
}

function isFirstTry({ challenge }: LibraryEntry): boolean {
  return challenge?.attempt === 1;
}
