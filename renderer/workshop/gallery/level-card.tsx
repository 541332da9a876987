import { BadgeCheck, TriangleAlert } from 'lucide-react';
import { memo, useRef, type ReactNode } from 'react';
import { customModeOf } from '../../../shared/levels/custom-modes';
import { levelKey } from '../../../shared/levels/level-key';
import type { PackEntry } from '../../../shared/levels/pack';
import { t } from '../../../shared/text/translate';
import { useLedger } from '../../components/use-services';
import { shownLevelName } from '../../games/view-text';
import { figureText } from '../../wording/phrases';
import { useInView } from '../../ui/use-in-view';
import { isPlayable } from '../level-player';
import { LevelPicture } from '../picture';
import { useProof, useWorkshop } from '../use-workshop';

const DRAGGED_TYPE = 'application/x-rewind-arcade-level';

interface Props {
  readonly kind: string;
  readonly entry: PackEntry;
  readonly index: number;
  readonly selected: boolean;
}

/** A level in the gallery. It is drawn, and its proof checked, only while it is in view. */
export const LevelCard = memo(function LevelCard(props: Props): ReactNode {
  const { entry, index, selected } = props;
  const { history, edits } = useWorkshop();
  const item = useRef<HTMLLIElement>(null);
  const isInView = useInView(item);

  return (
    <li
      ref={item}
      onDragOver={(event) =>
        event.dataTransfer.types.includes(DRAGGED_TYPE) && event.preventDefault()
      }
      onDrop={({ dataTransfer }) => dataTransfer.types.includes(DRAGGED_TYPE) && edits.move(index)}
    >
      <button
        className="level-card"
        aria-current={selected}
        data-home={selected || undefined}
        tabIndex={selected ? 0 : -1}
        draggable={edits.isWritable}
        onClick={() => history.go({ index })}
        onDoubleClick={() => void edits.edit()}
        onDragStart={({ dataTransfer }) => {
          history.go({ index });
          dataTransfer.setData(DRAGGED_TYPE, '');
        }}
      >
        <span className="frame">{isInView && <Face {...props} />}</span>
        <span className="caption-line">
          <small>{index + 1}</small>{' '}
          <span className="clipped">
            {edits.isWritable ? shownLevelName(entry.level.name) : t(entry.level.name)}
          </span>
        </span>
      </button>
    </li>
  );
});

function Face({ kind, entry }: Props): ReactNode {
  const proof = useProof(kind, entry);
  const mode = customModeOf(kind);
  const best = useLedger().best(mode.id, levelKey(kind, entry.level));
  return (
    <>
      <LevelPicture kind={kind} level={entry.level} />
      <span className="badges">
        {proof && (
          <span className="tag proven" title={t('Somebody has cleared this level.')}>
            <BadgeCheck />
            {t('Proven')}
          </span>
        )}
        {!isPlayable({ kind }, entry) && (
          <span className="tag problem" title={t('This level cannot be played yet.')}>
            <TriangleAlert />
            {t('Draft')}
          </span>
        )}
        {best !== undefined && (
          <span className="tag">{t('Best: {best}', { best: figureText(mode, best) })}</span>
        )}
      </span>
    </>
  );
}
