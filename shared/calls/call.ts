import * as v from 'valibot';
import { Refusal } from '../refusal';
import { t } from '../text/translate';

/**
 * How a call waits for others. Most run `in-turn`. Long work takes a job's number as its last
 * argument, by which `work:cancel` stops it; if it writes nothing it is run `apart`, and delays no write.
 */
export type Running = 'in-turn' | 'stoppable' | 'apart';

/** Something that the page can ask for. A failure rejects with a sentence for the player. */
export interface Call<Args extends unknown[] = unknown[], Result = unknown> {
  readonly args: v.GenericSchema<unknown, Args>;
  readonly runs: Running;
  /** Never set: it only carries the type. */
  readonly result?: Result;
}

/** What a call takes. */
export type ArgsOf<Of> = Of extends Call<infer Args> ? Args : never;

/** What a call gives. */
export type ResultOf<Of> = Of extends Call<unknown[], infer Result> ? Result : never;

/** What answers each of a table's calls. */
export type Handlers<Table> = {
  readonly [Name in keyof Table]: (
    ...args: ArgsOf<Table[Name]>
  ) => ResultOf<Table[Name]> | Promise<ResultOf<Table[Name]>>;
};

/** Declares a call, by the schemas of its arguments. Its types and its checks all follow from that. */
export function call<const Schemas extends v.GenericSchema[]>(
  ...schemas: Schemas
): {
  returns<Result>(
    runs?: Running,
  ): Call<v.InferOutput<v.StrictTupleSchema<Schemas, undefined>>, Result>;
} {
  return { returns: (runs = 'in-turn') => ({ args: v.strictTuple(schemas), runs }) };
}

/** Runs a handler by its name, on arguments that have been checked. */
export function runHandler(handlers: object, name: string, args: readonly unknown[]): unknown {
  const handler: unknown = Reflect.get(handlers, name);
  if (typeof handler !== 'function') throw new Refusal(t('That cannot be done here.'));
  return Reflect.apply(handler, undefined, args);
}
