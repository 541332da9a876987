import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { FRAMES_PER_SECOND } from '../../../shared/engine/game';
import { t } from '../../../shared/text/translate';
import { fullTitle } from '../../games/catalogue';
import type { Collectable, GameView } from '../../games/game-view';
import { collectedIn, UNMEASURED } from '../../games/stage-progress';
import { shownText } from '../../games/view-text';
import { Sample } from '../sample';
import { Sheet } from '../sheet';
import { useLedger, useServices } from '../use-services';
import './logbook.css';

// A record's replay ends at the catch, and this much of it shows the fight.
const WATCHED_FRAMES = 10 * FRAMES_PER_SECOND;

interface Props {
  readonly view: GameView;
  readonly onClose: () => void;
}

/** A sheet of the things that a mode has to collect, with the player's largest of each. */
export default function Logbook({ view, onClose }: Props): ReactNode {
  const { records, opener, notifier } = useServices();
  const ledger = useLedger();
  const { game, collection } = view;
  const { won, total } = collectedIn(view, ledger);

  async function watch({ id }: Collectable): Promise<void> {
    const file = await records.fileOf(game.id, id);
    onClose();
    if (file) await opener.watch(file, WATCHED_FRAMES);
    else notifier.note(t('You still hold this record, but its replay is missing.'));
  }

  return (
    <Sheet title={t('{mode}: logbook', { mode: fullTitle(view) })} wide onClose={onClose}>
      <p className="quiet">
        {t('You have found {won, number} of {total, number}.', { won, total })}{' '}
        {won > 0
          ? t('Choose a record to watch it.')
          : t('Your biggest catch of each kind will appear here.')}
      </p>
      <ul className="logbook">
        {collection?.items.map((item) => {
          const size = ledger.best(game.id, item.id);
          const title = (
            <b>
              {t(item.name)} {item.rare && <small>{t('Rare')}</small>}
            </b>
          );
          return (
            <li key={item.id}>
              {size === undefined || size === UNMEASURED ? (
                <div data-found={size === UNMEASURED}>
                  <Sample of={item} />
                  {title}
                  <span className="quiet">
                    {size === undefined
                      ? shownText(item.hint)
                      : t('You caught this at a slow speed, so it set no record.')}
                  </span>
                </div>
              ) : (
                <button onClick={() => void watch(item)}>
                  <Sample of={item} />
                  {title}
                  <span className="size row">
                    <Play />
                    {collection.formatSize(size)}
                  </span>
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </Sheet>
  );
}
