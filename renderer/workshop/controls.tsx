import { BadgeCheck, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { customModeOf } from '../../shared/levels/custom-modes';
import { t } from '../../shared/text/translate';
import { useSettings } from '../components/use-services';
import { commandKeyName } from '../input/bindings';
import { IconButton } from '../ui/icon-button';
import { figureText } from '../wording/phrases';
import type { Proof } from './proofs';
import { useWorkshop } from './use-workshop';

/** Undo and Redo, each naming the edit that it is for. */
export function HistoryButtons(): ReactNode {
  const { history } = useWorkshop();
  const { undos, redos } = useStore(history.store);
  const keys = useSettings((settings) => settings.keys);
  const buttons = [
    ['undo', t('Undo'), Undo2, undos.at(-1)],
    ['redo', t('Redo'), Redo2, redos.at(-1)],
  ] as const;
  return buttons.map(([command, label, icon, edit]) => (
    <IconButton
      key={command}
      icon={icon}
      label={label}
      title={`${edit ? `${label}: ${edit.label}` : label} (${commandKeyName(command, keys)})`}
      disabled={!edit}
      onClick={() => history[command]()}
    />
  ));
}

interface ProofProps {
  readonly kind: string;
  readonly proof: Proof;
}

/** Says that a level is proven, by whom, and what there is to beat. */
export function ProofLine({ kind, proof: { player, figure } }: ProofProps): ReactNode {
  // Translators: The result is a number of points or of selves: "1,200 points".
  const result = figureText(customModeOf(kind), figure);
  return (
    <span className="proven row">
      <BadgeCheck />
      <span className="clipped">
        {player
          ? t('Proven by {player} with {result}.', { player, result })
          : t('Proven with {result}.', { result })}
      </span>
    </span>
  );
}
