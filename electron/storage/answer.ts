import { messageOf } from '../../shared/refusal';

/** A result that can cross to another process or thread, where a thrown error would be reworded. */
export type Answer<Value = unknown> = { readonly value: Value } | { readonly failure: string };

/** An answer's value. A failure is thrown, with its sentence as the whole message. */
export function unwrap<Value>(answer: Answer<Value>): Value {
  if ('failure' in answer) throw new Error(answer.failure);
  return answer.value;
}

/** Runs some work, and reports how it went instead of throwing. */
export async function answerOf(work: () => unknown): Promise<Answer> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}
