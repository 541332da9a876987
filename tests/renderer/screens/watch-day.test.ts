import { expect, onTestFinished, test, vi } from 'vitest';
import { watchDay } from '../../../renderer/screens/challenges/use-tries';

test('the day turns over at midnight, and at once after the computer has slept', () => {
  vi.useFakeTimers({ now: new Date(2027, 2, 4, 23, 59, 57, 350) });
  onTestFinished(() => vi.useRealTimers());
  let day;
  const stop = watchDay((today) => (day = today));
  vi.advanceTimersByTime(2649);
  expect(day).toBe('2027-03-04');
  vi.advanceTimersByTime(1);
  expect(day).toBe('2027-03-05');
  vi.setSystemTime(new Date(2027, 2, 7, 8));
  vi.advanceTimersByTime(1000);
  expect(day).toBe('2027-03-07');
  stop();
});
