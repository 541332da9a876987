import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasScore, isDrawing, isEcho } from '../../../shared/engine/mode-kind';
import type { SlotKind } from '../../../shared/store/replays/slots';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { msg, t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { fullTitle, viewOf } from '../../games/catalogue';
import { lengthText } from '../../wording/phrases';
import { PopUp } from '../../ui/pop-up';
import { useCheckedRound } from '../checked-round';
import { Thumbnail } from '../thumbnail';
import { Poster } from './poster';

const KINDS: Readonly<Record<SlotKind, string>> = {
  main: '',
  practice: msg('Practice'),
  // Translators: A noun: a round that is played against a ghost.
  race: msg('Race'),
  challenge: msg('Challenge'),
};

interface Props {
  readonly newest: LibraryEntry;
  readonly older: readonly LibraryEntry[];
}

/** The rounds that were left unfinished. */
export function ContinueCard({ newest, older }: Props): ReactNode {
  const { opener } = useServices();
  const checked = useCheckedRound(newest);
  return (
    <section className="continue tile" aria-label={t('Unfinished rounds')}>
      <div className="picture" onClick={() => opener.resume(newest)}>
        {checked ? (
          <Thumbnail entry={newest} checked={checked} />
        ) : (
          <Poster game={newest.definition.id.game} />
        )}
      </div>
      <h2 className="clipped">{titleOf(newest)}</h2>
      <p className="blurb quiet">
        <Kind entry={newest} /> {progressOf(newest)}
      </p>
      <div className="buttons row">
        <button className="primary" onClick={() => opener.resume(newest)}>
          <Play />
          {t('Continue')}
        </button>
        {older.length > 0 && (
          <PopUp
            opener={(props) => (
              <button {...props}>
                {/* Translators: More unfinished rounds. */}
                {t('{count, plural, one {# more} other {# more}}', { count: older.length })}
              </button>
            )}
          >
            {older.map((entry) => (
              <button key={entry.file.token} onClick={() => opener.resume(entry)}>
                {titleOf(entry)} <Kind entry={entry} />
              </button>
            ))}
          </PopUp>
        )}
      </div>
    </section>
  );
}

function Kind({ entry }: { readonly entry: LibraryEntry }): ReactNode {
  const kind = KINDS[entry.slot ?? 'main'];
  return kind && <span className="tag">{t(kind)}</span>;
}

function titleOf({ title, definition }: LibraryEntry): string {
  return title || fullTitle(viewOf(definition.id));
}

function progressOf({ definition, frames, score }: LibraryEntry): string {
  const { game } = viewOf(definition.id);
  if (isDrawing(game)) return t('Go on with your drawing.');
  // Not all of an echo round's frames are moves.
  if (isEcho(game)) return t('Go on with your puzzle.');
  const length = lengthText(game, frames ?? 0);
  return hasScore(game)
    ? t('You have {score, plural, one {# point} other {# points}} after {length}.', {
        score: score ?? 0,
        length,
      })
    : t('You stopped after {length}.', { length });
}
