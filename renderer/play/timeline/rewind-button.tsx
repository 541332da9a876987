import { History } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { t } from '../../../shared/text/translate';
import { useServices } from '../../components/use-services';
import { CommandButton } from '../../components/command-button';
import { useControlNames } from '../../components/use-control-names';
import { useHud } from '../use-session';

/** Runs time backwards for as long as a pointer, Space or Enter holds it down. */
export function RewindButton(): ReactNode {
  const { commands } = useServices();
  const goingBack = useHud(({ motion }) => motion === 'going-back');
  const { toggles } = useControlNames();
  const release = useRef<(() => void) | null>(null);
  function letGo(): void {
    release.current?.();
    release.current = null;
  }
  useEffect(() => letGo, []);

  return (
    <CommandButton
      command="run-backwards"
      className="small hold-to-rewind"
      icon={History}
      showKey
      data-held={goingBack}
      onKeyDown={(event) => {
        if (event.key !== ' ' && event.key !== 'Enter') return;
        event.preventDefault();
        if (!event.repeat) release.current ??= commands.hold('run-backwards');
      }}
      onKeyUp={letGo}
      onBlur={letGo}
    >
      {!toggles ? t('Hold to rewind') : goingBack ? t('Stop rewinding') : t('Start rewinding')}
    </CommandButton>
  );
}
