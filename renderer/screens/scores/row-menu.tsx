import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { t } from '../../../shared/text/translate';
import { IconButton } from '../../ui/icon-button';
import { PopUp } from '../../ui/pop-up';

interface Props {
  readonly ref: Ref<HTMLButtonElement>;
  readonly rank: number;
  readonly onRename: () => void;
  readonly onDelete: () => void;
}

/** The changes that can be made to one row, kept behind a button. */
export function RowMenu({ ref, rank, onRename, onDelete }: Props): ReactNode {
  return (
    <PopUp
      className="row-menu"
      opener={(props) => (
        <IconButton
          ref={ref}
          className="small"
          icon={Ellipsis}
          label={t('Edit number {rank, number}', { rank })}
          {...props}
        />
      )}
    >
      <button onClick={onRename}>
        <Pencil />
        {t('Rename')}
      </button>
      <button onClick={onDelete}>
        <Trash2 />
        {t('Delete')}
      </button>
    </PopUp>
  );
}
