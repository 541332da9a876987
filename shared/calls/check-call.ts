import * as v from 'valibot';
import { Refusal } from '../refusal';
import type { Call, Running } from './call';
import { HOST_CALLS } from './host-calls';
import { STORE_CALLS } from './store-calls';

const CALLS = new Map<unknown, Call>(Object.entries({ ...HOST_CALLS, ...STORE_CALLS }));

/** A call that exists, with arguments of the schemas that it declares. */
export interface CheckedCall {
  readonly name: string;
  readonly args: readonly unknown[];
  readonly runs: Running;
}

/** Checks a message from the page against the table of calls, or refuses it. */
export function checkCall(name: unknown, args: unknown): CheckedCall {
  const declared = CALLS.get(name);
  if (!declared || typeof name !== 'string')
    throw new Refusal('The window made a request that does not exist.');
  const parsed = v.safeParse(declared.args, args, { abortEarly: true });
  if (!parsed.success) throw new Refusal(`The window made a malformed ${name} request.`);
  return { name, args: parsed.output, runs: declared.runs };
}
