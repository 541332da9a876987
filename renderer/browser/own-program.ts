// The loader uses this too, so it imports next to nothing.

import * as v from 'valibot';
import { PROGRAM_ID, readProgram, type Program } from '../../shared/pages/program';

/** The program that this page holds. */
export function ownProgram(): Program {
  return readProgram(document.getElementById(PROGRAM_ID)?.textContent ?? '');
}

/** A part of it, which the build has packed. */
export async function unpack<Value>(packed: string, shape: v.GenericSchema<Value>): Promise<Value> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return v.parse(shape, await new Response(stream).json());
}
