import type { KeyboardEvent } from 'react';

/**
 * Moves the focus among the buttons of a list or a grid by the arrows, Home and End. Gives the
 * button that has it then, or null for any other key.
 */
export function moveFocus(event: KeyboardEvent<HTMLElement>): HTMLButtonElement | null {
  if (event.altKey || event.ctrlKey || event.metaKey) return null;
  const buttons = [...event.currentTarget.querySelectorAll<HTMLButtonElement>('button:enabled')];
  const index = buttons.findIndex((button) => button === event.target);
  const topOf = (button?: Element): number | undefined => button?.getBoundingClientRect().top;
  const columns = Math.max(
    1,
    buttons.findIndex((button) => topOf(button) !== topOf(buttons[0])),
  );
  const targets: Readonly<Record<string, number>> = {
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    ArrowUp: index - columns,
    ArrowDown: Math.min(index + columns, buttons.length - 1),
    Home: 0,
    End: buttons.length - 1,
  };
  const target = targets[event.key];
  if (index === -1 || target === undefined) return null;
  event.preventDefault();
  buttons[target]?.focus();
  return buttons[target] ?? null;
}
