/** Input that the app will not take. Its message is a plain sentence for the person who gave it. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

/** The sentence to show for anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
