import { expect, test } from 'vitest';
import { checksumOf, hashNumbers } from '../../../shared/engine/history/checksum';
import { WALK } from './toys';

// Worked out apart from this code, as FNV-1a over Python's `struct.pack('<d', …)`.
test.each([
  [[], '811c9dc5'],
  [[0], '9be17165'],
  [[1, 2], '45ca9438'],
  [[2, 1], 'ea464958'],
  [[-0.5, 4_294_967_295], '79c77e5f'],
  [[10], '042739a1'],
])('%j hashes to %s', (numbers, hash) => {
  expect(hashNumbers(numbers)).toBe(hash);
});

test("a checksum covers a state's fingerprint, and nothing else", () => {
  expect(checksumOf(WALK, { x: 10, framesLeft: 77 })).toBe('042739a1');
});
