import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { COMMANDS, type CommandId } from '../../shared/commands';
import { t } from '../../shared/text/translate';
import type { CommandRunner } from '../commands/command-runner';
import { isRepeating } from '../commands/repeat';
import { useServices } from './use-services';
import { IconButton } from '../ui/icon-button';
import { useControlNames } from './use-control-names';

interface Props extends ComponentProps<'button'> {
  readonly command: CommandId;
  readonly icon?: LucideIcon;
  /** Whether the key is written on the button, and not only in its tooltip. */
  readonly showKey?: boolean;
  /** What its tooltip says, where the command's name would not explain it. */
  readonly tip?: string;
}

/** A button that runs a command. With no children it shows only its icon. */
export function CommandButton({
  command,
  icon: Icon,
  showKey,
  tip,
  children,
  ...rest
}: Props): ReactNode {
  const { commands } = useServices();
  const key = useControlNames().command(command);
  if (!commands.offers(command)) return null;
  const label = t(COMMANDS[command].label).replace('…', '');
  const button = { ...handlersFor(commands, command), title: `${tip ?? label} (${key})`, ...rest };
  if (Icon && !children) return <IconButton icon={Icon} label={label} {...button} />;
  return (
    <button {...button}>
      {Icon && <Icon />}
      {children}
      {showKey && <kbd aria-hidden>{key}</kbd>}
    </button>
  );
}

/** The props of a button that does something while it is down. `begin` gives the way to end that. */
export function whileHeld(begin: () => () => void): ComponentProps<'button'> {
  return {
    onPointerDown: ({ button, currentTarget, pointerId }) => {
      if (button !== 0) return;
      currentTarget.setPointerCapture(pointerId);
      const end = begin();
      // The capture ends however the press does: lifted, cancelled, or with the button gone.
      document.addEventListener('lostpointercapture', function lost(event) {
        if (event.pointerId !== pointerId) return;
        document.removeEventListener('lostpointercapture', lost);
        end();
      });
    },
    // A finger that rests would bring up the browser's menu.
    onContextMenu: (event) => event.preventDefault(),
    style: { touchAction: 'none' },
  };
}

function handlersFor(commands: CommandRunner, command: CommandId): ComponentProps<'button'> {
  const held = isRepeating(command) || command === 'hurry' || command === 'run-backwards';
  if (!held) return { onClick: () => commands.run(command) };
  return {
    ...whileHeld(() => commands.hold(command)),
    // A click that no pointer made comes from the keyboard or a screen reader.
    onClick: ({ detail }) => detail === 0 && commands.run(command),
  };
}
