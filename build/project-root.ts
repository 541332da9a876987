import { resolve } from 'node:path';

/** The checkout's top folder. */
export const PROJECT_ROOT = resolve(import.meta.dirname, '..');
