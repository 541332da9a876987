import { describe, expect, test, vi } from 'vitest';
import { patiently, patientlySync } from '../../../electron/storage/files/patience';

function failing(code, times) {
  return vi.fn(() => {
    if (times-- > 0) throw Object.assign(new Error(code), { code });
    return 'done';
  });
}

describe.concurrent.each([
  ['waiting', (attempt) => patiently(async () => attempt())],
  ['blocking', async (attempt) => patientlySync(attempt)],
])('%s', (_, run) => {
  test('a lock that passes is waited for', async () => {
    expect(await run(failing('EBUSY', 3))).toBe('done');
  });

  test('a lock that stays is reported in the end', async () => {
    await expect(run(failing('EBUSY', Infinity))).rejects.toThrow('EBUSY');
  });

  test('any other fault is reported at once', async () => {
    const attempt = failing('ENOSPC', 1);
    await expect(run(attempt)).rejects.toThrow('ENOSPC');
    expect(attempt).toHaveBeenCalledOnce();
  });
});
