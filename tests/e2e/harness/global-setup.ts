import { buildAppIfStale } from '../../../build/build-app';
import { announceRuntime } from '../../../build/runtime/runtime';
import { requirePrograms } from '../../../build/system/packages';

/** Runs once before the end-to-end tests, and sets up all that they need on a bare machine. */
export default async function setUp({ provide }) {
  provide('runtime', await announceRuntime());
  requirePrograms(['Xvfb', 'openbox', 'xdotool', 'ffprobe', 'chromium', 'firefox-esr']);
  await buildAsReleased();
}

// Vitest sets NODE_ENV to "test", which would put React's development build into the app.
async function buildAsReleased() {
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  await buildAppIfStale();
  process.env.NODE_ENV = NODE_ENV;
}
