import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { useId, type ReactNode, type Ref } from 'react';
import { IconButton } from '../../ui/icon-button';

interface Props {
  readonly ref: Ref<HTMLButtonElement>;
  readonly rank: number;
  readonly onRename: () => void;
  readonly onDelete: () => void;
}

/** The changes that can be made to one row, kept behind a button. */
export function RowMenu({ ref, rank, onRename, onDelete }: Props): ReactNode {
  const id = useId();
  const closes = { popoverTarget: id, popoverTargetAction: 'hide' } as const;
  return (
    <>
      <IconButton
        ref={ref}
        className="small"
        icon={Ellipsis}
        label={`Edit number ${rank}`}
        popoverTarget={id}
      />
      <div id={id} className="more-menu row-menu" popover="auto">
        <button {...closes} onClick={onRename}>
          <Pencil />
          Rename
        </button>
        <button {...closes} onClick={onDelete}>
          <Trash2 />
          Delete
        </button>
      </div>
    </>
  );
}
