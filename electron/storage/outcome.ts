import { messageOf } from '../../shared/refusal';

/** A result that can cross to another process or thread, where a thrown error would be reworded. */
export type Outcome<Value = unknown> = { readonly value: Value } | { readonly failure: string };

/** An outcome's value. A failure is thrown, with its sentence as the whole message. */
export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if ('failure' in outcome) throw new Error(outcome.failure);
  return outcome.value;
}

/** Runs some work, and reports how it went instead of throwing. */
export async function outcomeOf(work: () => unknown): Promise<Outcome> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}
