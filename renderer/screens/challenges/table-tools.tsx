import { FilePlus, FileSpreadsheet, FileText, FolderPlus, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Handout, HandoutTable } from '../../../shared/challenges/handout';
import type * as Exports from '../../../shared/challenges/standings-export';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { Menu } from '../../ui/menu';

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
    <Menu label={t('Hand out')} icon={Printer}>
      <button onClick={() => save('page')}>
        <FileText />
        {t('A page to print')}
      </button>
      <button onClick={() => save('csv')}>
        <FileSpreadsheet />
        {t('A spreadsheet (CSV)')}
      </button>
    </Menu>
  );
}

/** Asks for replays to rank. */
export function AddMenu(): ReactNode {
  const { challenges } = useServices();
  return (
    <Menu label={t('Add replays')} icon={FilePlus}>
      <button onClick={() => void challenges.pick('replays')}>
        <FilePlus />
        {t('Files or ZIP archives')}
      </button>
      <button onClick={() => void challenges.pick('replay-folders')}>
        <FolderPlus />
        {t('A folder')}
      </button>
    </Menu>
  );
}
