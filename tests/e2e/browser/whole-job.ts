import { expect } from 'vitest';
import { parseReplay } from '../../../shared/replay/parse-replay';
import { simulate } from '../../../shared/replay/simulate';
import { wholeArcade } from '../harness/browser';
import { framesInStorage } from './frames-in-storage';

/** Plays a round across a reload, saves it, and finds its score after another reload. */
export async function playAcrossReloads(tab) {
  await tab.open(wholeArcade().file);
  await tab.click('Classic', 'Pod Chase');
  await tab.reaches(0);
  await tab.press('ArrowRight', 20);
  await tab.reaches(20);
  await expect.poll(() => tab.run(framesInStorage)).toEqual([20]);

  await tab.reload();
  await tab.click('Continue');
  await tab.reaches(20);
  await tab.press('ArrowRight', 30);
  await tab.shows('1st of 1');
  const { round, disagreement } = simulate(parseReplay(await tab.save(), 'saved.rewind'));
  expect([disagreement, round.line.length]).toEqual([null, 50]);

  await tab.reload();
  await tab.click('Replays');
  await tab.click('Watch');
  await tab.shows('Replay by');
  await tab.press('End');
  await tab.shows(new RegExp(`top 10[^]*\\b${round.line.status.score}\\b`));
  expect(await tab.alerts()).toEqual([]);
}
