import { createStore } from 'zustand/vanilla';
import { messageOf } from '../../shared/refusal';
import { t } from '../../shared/text/translate';

const NOTE_MILLISECONDS = 4000;
const OFFER_MILLISECONDS = 10_000;
const MESSAGES_SHOWN = 3;

/** Something that the app tells the player. A note goes by itself; a problem stays until dismissed. */
export interface Message {
  readonly kind: 'note' | 'problem';
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** Tells the player what happened. */
export class Notifier {
  /** The messages on screen, oldest first. */
  readonly store = createStore<readonly Message[]>(() => []);

  /** Shows a message, in place of any that says the same, unless only that one has an action. */
  tell(message: Message): void {
    const shown = this.store.getState();
    if (!message.action && shown.some(({ text, action }) => action && text === message.text))
      return;
    const others = shown.filter(({ text }) => text !== message.text);
    // A message with an action may be all that holds an unsaved round, so it never makes way.
    const kept = others.filter(
      (other, index) => other.action ?? others.length - index < MESSAGES_SHOWN,
    );
    this.store.setState([...kept, message], true);
    const lifetime = message.action ? OFFER_MILLISECONDS : NOTE_MILLISECONDS;
    if (message.kind === 'note') setTimeout(() => this.dismiss(message), lifetime);
  }

  /** Says something that goes by itself. */
  note(text: string): void {
    this.tell({ kind: 'note', text });
  }

  /** Says what went wrong, until the player dismisses it. */
  warn(text: string): void {
    this.tell({ kind: 'problem', text });
  }

  /** Says what has just been done, with a button that undoes it. */
  offerUndo(text: string, undo: () => void): Message {
    const message: Message = { kind: 'note', text, action: { label: t('Undo'), run: undo } };
    this.tell(message);
    return message;
  }

  /** Takes a message off the screen. */
  dismiss(message: Message): void {
    this.store.setState((shown) => shown.filter((other) => other !== message), true);
  }

  /** Does some work and, if it fails, tells the player why. Gives undefined in that case. */
  async attempt<Result>(
    work: () => Promise<Result>,
    onFailure: 'tell' | 'offer-retry' = 'tell',
  ): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      const retry = { label: t('Try again'), run: () => void this.attempt(work, onFailure) };
      const action = onFailure === 'offer-retry' ? retry : undefined;
      this.tell({ kind: 'problem', text: messageOf(error), action });
      return undefined;
    }
  }
}
