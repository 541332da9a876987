import { Play } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { Line } from '../../../shared/engine/history/line';
import { customModeOf } from '../../../shared/levels/custom-modes';
import type { FileHandle } from '../../../shared/store/file-handle';
import { t } from '../../../shared/text/translate';
import { useLoaded } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import { isPlayable } from '../../workshop/level-player';
import { Offer } from './offer';

/** Offers the pack that a page carries. It is played in the Workshop, like any other. */
export function PackOffer({ file }: { readonly file: FileHandle }): ReactNode {
  const { workshop } = useServices();
  const loaded = useLoaded(
    useCallback(
      async ({ platform }: Services) => {
        const { pack } = await platform.request('levels:read', file);
        const mode = customModeOf(pack.kind);
        const first = pack.entries.find((entry) => isPlayable(pack, entry));
        return { pack, mode, line: first ? Line.begin(mode, 0, {}, [first.level]) : null };
      },
      [file],
    ),
  );
  if (!loaded) return null;
  const { pack, mode, line } = loaded;
  const count = pack.entries.length;
  return (
    <Offer line={line} subject={t(mode.title)} headline={<bdi>{pack.name}</bdi>}>
      <p className="quiet">
        {t(
          '{count, plural, one {Somebody sent you a level.} other {Somebody sent you # levels.}}',
          { count },
        )}{' '}
        {t('There is nothing to install: the game is in this page.')}
      </p>
      <div className="choices row">
        <button
          className="primary"
          autoFocus
          onClick={() => workshop.ask({ kind: 'import', files: [file] })}
        >
          <Play />
          {t('Open the levels')}
        </button>
      </div>
    </Offer>
  );
}
