import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  // The temporary folder is behind a link on macOS, and may go by a short name on Windows.
  const folder = mkdtempSync(join(realpathSync.native(tmpdir()), 'rewind-arcade-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
