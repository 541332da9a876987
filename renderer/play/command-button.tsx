import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { COMMANDS, type CommandId } from '../../shared/commands';
import { runCommand } from '../commands/command-runner';
import { useSettings } from '../services/settings';
import { commandKeyName } from '../input/bindings';
import { holdCommand, isRepeating } from '../commands/hold';
import { IconButton } from '../ui/icon-button';

interface Props extends ComponentProps<'button'> {
  readonly command: CommandId;
  readonly icon?: LucideIcon;
  /** Whether the key is written on the button, and not only in its tooltip. */
  readonly showKey?: boolean;
}

/** A button that runs a command. With no children it shows only its icon. */
export function CommandButton({
  command,
  icon: Icon,
  showKey,
  children,
  ...rest
}: Props): ReactNode {
  const key = useSettings(({ keys }) => commandKeyName(command, keys));
  const label = COMMANDS[command].label.replace('…', '');
  const button = { ...handlersFor(command), title: `${label} (${key})`, ...rest };
  if (Icon && !children) return <IconButton icon={Icon} label={label} {...button} />;
  return (
    <button {...button}>
      {Icon && <Icon />}
      {children}
      {showKey && <kbd aria-hidden>{key}</kbd>}
    </button>
  );
}

function handlersFor(command: CommandId): ComponentProps<'button'> {
  if (!isRepeating(command)) return { onClick: () => runCommand(command) };
  return {
    onMouseDown: ({ button }) => {
      if (button === 0) window.addEventListener('mouseup', holdCommand(command), { once: true });
    },
    // A click that no mouse made comes from the keyboard or a screen reader.
    onClick: ({ detail }) => detail === 0 && runCommand(command),
  };
}
