import type { ReactNode } from 'react';
import { t } from '../../shared/text/translate';
import { useControlNames } from '../components/use-control-names';
import { useSession } from './use-session';

/** What to do in the mode, with the names of the player's own keys. */
export function Instructions(): ReactNode {
  const { instructions, touchInstructions } = useSession().view;
  const names = useControlNames();
  return (
    <>
      <span className={touchInstructions && 'for-keys'}>
        {t(instructions)
          .split(/\{(.+?)\}/)
          .map((part, i) => (i % 2 ? <kbd key={i}>{names.action(part)}</kbd> : part))}
      </span>
      <span className="for-touch">{touchInstructions && t(touchInstructions)}</span>
    </>
  );
}
