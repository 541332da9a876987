import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasScore } from '../../../shared/engine/game';
import type { SlotKind } from '../../../shared/replay/slots';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { grouped } from '../../../shared/text/wording';
import { useServices } from '../../components/use-services';
import { fullTitle, viewOf } from '../../games/catalogue';
import { lengthText } from '../../ui/phrases';
import { useCheckedRound } from '../checked-round';
import { Thumbnail } from '../thumbnail';

const UNFINISHED: Readonly<Record<SlotKind, string>> = {
  main: 'Unfinished',
  practice: 'Unfinished practice',
  race: 'Unfinished race',
  challenge: 'Unfinished challenge',
};

interface Props {
  readonly newest: LibraryEntry;
  readonly older: readonly LibraryEntry[];
}

/** The rounds that were left unfinished. */
export function ContinueCard({ newest, older }: Props): ReactNode {
  const { opener } = useServices();
  const checked = useCheckedRound(newest);
  const view = viewOf(newest.definition.id);
  return (
    <section className="continue tile" aria-label="Unfinished rounds">
      <div className="picture" onClick={() => opener.resume(newest)}>
        <Thumbnail entry={newest} checked={checked} />
      </div>
      <h2 className="clipped">{newest.title || fullTitle(view)}</h2>
      <p className="blurb quiet">
        {UNFINISHED[newest.slot ?? 'main']}, after {lengthText(view.game, newest.frames ?? 0)}
        {hasScore(view.game) && ` with ${grouped(newest.score ?? 0)} points`}.
      </p>
      <div className="buttons row">
        <button className="primary" onClick={() => opener.resume(newest)}>
          <Play />
          Continue
        </button>
        {older.length > 0 && (
          <button popoverTarget="older-rounds" className="more-button">
            {older.length} more
          </button>
        )}
      </div>
      <div id="older-rounds" className="more-menu" popover="auto">
        {older.map((entry) => (
          <button key={entry.file.token} onClick={() => opener.resume(entry)}>
            {entry.title || fullTitle(viewOf(entry.definition.id))}
            {entry.slot !== 'main' && `, ${entry.slot}`}{' '}
            <small>{lengthText(viewOf(entry.definition.id).game, entry.frames ?? 0)}</small>
          </button>
        ))}
      </div>
    </section>
  );
}
