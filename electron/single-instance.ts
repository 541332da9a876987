import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import { CHROMIUM_FOLDER } from '../shared/store/data-layout';
import { isWritable } from './storage/files/operations';

/** Passes `file` to the app that already has this user data folder. False if there is none. */
export function handOver(dataFolder: string, file: string | null): boolean {
  // The lock lives in Chromium's profile, so each data folder has its own.
  const profile = join(dataFolder, CHROMIUM_FOLDER);
  app.setPath('userData', profile);
  if (app.requestSingleInstanceLock({ file })) return false;
  // A full or read-only disk denies the lock too, and is no reason to show no window.
  return [profile, tmpdir()].every(isWritable);
}
