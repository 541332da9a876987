import { create } from 'zustand';
import { messageOf } from '../../shared/refusal';

const NOTE_MILLISECONDS = 4000;
const MESSAGES_SHOWN = 3;

/** Something that the app tells the player. A note goes by itself; a problem stays until dismissed. */
export interface Message {
  readonly kind: 'note' | 'problem';
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** The messages on screen, oldest first. */
export const useMessages = create<{ readonly messages: readonly Message[] }>(() => ({
  messages: [],
}));

/** Shows a message, in place of any that says the same, unless only that one has an action. */
export function tell(message: Message): void {
  const { messages } = useMessages.getState();
  if (!message.action && messages.some(({ text, action }) => action && text === message.text))
    return;
  const others = messages.filter(({ text }) => text !== message.text);
  // A message with an action may be all that holds an unsaved round, so it never makes way.
  const kept = others.filter(
    (other, index) => other.action ?? others.length - index < MESSAGES_SHOWN,
  );
  useMessages.setState({ messages: [...kept, message] });
  if (message.kind === 'note') setTimeout(() => dismiss(message), NOTE_MILLISECONDS);
}

/** Takes a message off the screen. */
export function dismiss(message: Message): void {
  useMessages.setState(({ messages }) => ({ messages: messages.filter((m) => m !== message) }));
}

/** Does some work and, if it fails, tells the player why. Gives undefined in that case. */
export async function attempt<Result>(
  work: () => Promise<Result>,
  onFailure: 'tell' | 'offer-retry' = 'tell',
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    const retry = { label: 'Try again', run: () => void attempt(work, onFailure) };
    const action = onFailure === 'offer-retry' ? retry : undefined;
    tell({ kind: 'problem', text: messageOf(error), action });
    return undefined;
  }
}
