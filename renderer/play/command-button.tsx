import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { COMMANDS, type CommandId } from '../../shared/commands';
import type { CommandRunner } from '../commands/command-runner';
import { isRepeating } from '../commands/repeat';
import { useServices, useSettings } from '../components/use-services';
import { commandKeyName } from '../input/bindings';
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
  const { commands } = useServices();
  const key = useSettings(({ keys }) => commandKeyName(command, keys));
  const label = COMMANDS[command].label.replace('…', '');
  const button = { ...handlersFor(commands, command), title: `${label} (${key})`, ...rest };
  if (Icon && !children) return <IconButton icon={Icon} label={label} {...button} />;
  return (
    <button {...button}>
      {Icon && <Icon />}
      {children}
      {showKey && <kbd aria-hidden>{key}</kbd>}
    </button>
  );
}

function handlersFor(commands: CommandRunner, command: CommandId): ComponentProps<'button'> {
  if (!isRepeating(command) && command !== 'hurry') return { onClick: () => commands.run(command) };
  return {
    onPointerDown: ({ button, currentTarget, pointerId }) => {
      if (button !== 0) return;
      currentTarget.setPointerCapture(pointerId);
      // The capture ends however the press does: lifted, cancelled, or with the button gone.
      document.addEventListener('lostpointercapture', commands.hold(command), { once: true });
    },
    style: { touchAction: 'none' },
    // A click that no pointer made comes from the keyboard or a screen reader.
    onClick: ({ detail }) => detail === 0 && commands.run(command),
  };
}
