import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputLog } from '../../../shared/engine/history/input-log';
import { SharedList } from '../../../shared/engine/history/shared-list';

test('lists that share a start never see what the other adds', () => {
  const start = SharedList.of('a', 'b');
  const [first, second, third] = [start.append('c'), start.append('d'), start.take(1).append('e')];
  const lists = [start, first, second, third, first.append('f'), start.take(9)];
  expect(lists.map((list) => [...list].join(''))).toEqual(['ab', 'abc', 'abd', 'ae', 'abcf', 'ab']);
});

test('a log gives the two words of each frame, and none for frame 0', () => {
  const log = InputLog.empty().concat(Int32Array.of(1, 2, 3, 4, 5, 6));
  const words = [0, 1, 3].flatMap((frame) => [log.pointerAt(frame), log.actionsAt(frame)]);
  expect([log.length, words]).toEqual([3, [0, 0, 1, 2, 5, 6]]);
  expect([...log.after(1)]).toEqual([3, 4, 5, 6]);
  expect(log.sharedLength(log.take(1).concat(Int32Array.of(3, 9, 5, 6)))).toBe(1);
});

test('logs cut and extended in any order behave as plain arrays do', () => {
  // A page holds 1,024 frames, so these lengths meet its edges.
  const length = fc.constantFrom(0, 1, 2, 500, 1023, 1024, 1025, 2048, 9999);
  const edits = fc.array(fc.tuple(fc.nat(), length, length, fc.nat(1)), { maxLength: 8 });
  const agrees = (steps) => {
    const pairs = [{ log: InputLog.empty(), words: [] }];
    for (const [choice, cut, added, flavour] of steps) {
      const { log, words } = pairs[choice % pairs.length];
      const kept = Math.min(cut, log.length);
      const more = Array.from({ length: 2 * (added % 3000) }, (_, at) => 2 * kept + at + flavour);
      pairs.push({
        log: log.take(kept).concat(Int32Array.from(more)),
        words: words.slice(0, 2 * kept).concat(more),
      });
    }
    const last = pairs.at(-1);
    for (const { log, words } of pairs) {
      expect(log.after(0).join()).toBe(words.join());
      const differs = [...words, NaN].findIndex((word, at) => word !== last.words[at]);
      expect(log.sharedLength(last.log)).toBe(Math.floor(differs / 2));
    }
  };
  fc.assert(fc.property(edits, agrees), { seed: 1, numRuns: 100 });
});
