import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  // The temporary folder is behind a link on macOS, and may go by a short name on Windows.
  const folder = mkdtempSync(join(realpathSync.native(tmpdir()), 'rewind-arcade-'));
  // Chromium's last processes may still be writing, and only this `rm` looks again when it retries.
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
