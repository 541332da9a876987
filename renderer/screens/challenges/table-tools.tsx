import {
  FilePlus,
  FileSpreadsheet,
  FileText,
  FolderPlus,
  Printer,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Handout, HandoutTable } from '../../../shared/challenges/handout';
import type * as Exports from '../../../shared/challenges/standings-export';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { PopUp } from '../../ui/pop-up';

interface Props {
  /** What the files are called. */
  readonly name: string;
  /** Both are given the code that lays tables out, which is loaded only now. */
  readonly sheet: (exports: typeof Exports) => HandoutTable;
  readonly page: (exports: typeof Exports) => Handout;
}

/** Saves a table or a league as a page to print, or for a spreadsheet. */
export function HandOutMenu({ name, sheet, page }: Props): ReactNode {
  const { sharing } = useServices();
  const save = (kind: 'csv' | 'page'): void =>
    sharing.handOut(kind, name, async () => {
      const { toCsv, toHtml } = await import('../../../shared/challenges/handout');
      const exports = await import('../../../shared/challenges/standings-export');
      return kind === 'csv' ? toCsv(sheet(exports)) : toHtml(page(exports));
    });
  return (
    <ToolMenu label={t('Hand out')} icon={Printer}>
      <button onClick={() => save('page')}>
        <FileText />
        {t('A page to print')}
      </button>
      <button onClick={() => save('csv')}>
        <FileSpreadsheet />
        {t('A spreadsheet (CSV)')}
      </button>
    </ToolMenu>
  );
}

/** Asks for replays to rank. */
export function AddMenu(): ReactNode {
  const { challenges } = useServices();
  return (
    <ToolMenu label={t('Add replays')} icon={FilePlus}>
      <button onClick={() => void challenges.pick('replays')}>
        <FilePlus />
        {t('Files or ZIP archives')}
      </button>
      <button onClick={() => void challenges.pick('replay-folders')}>
        <FolderPlus />
        {t('A folder')}
      </button>
    </ToolMenu>
  );
}

interface MenuProps {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly children: ReactNode;
}

/** A button that opens a few choices below itself. */
export function ToolMenu({ label, icon: Icon, children }: MenuProps): ReactNode {
  return (
    <PopUp
      className="row-menu"
      opener={(props) => (
        <button {...props}>
          <Icon />
          {label}
        </button>
      )}
    >
      {children}
    </PopUp>
  );
}

interface CheckBoxProps {
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
  readonly children: ReactNode;
}

/** A check box with its words. */
export function CheckBox({ isOn, onChange, children }: CheckBoxProps): ReactNode {
  return (
    <label className="check-box row">
      <input type="checkbox" checked={isOn} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
