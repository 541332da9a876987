import { resolve } from 'node:path';

/** The folder that holds package.json, seen from build/ and from out/launcher.js alike. */
export const PROJECT_ROOT = resolve(import.meta.dirname, '..');
