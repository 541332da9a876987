import { test } from 'vitest';
import { BROWSERS } from '../harness/any-browser';
import { withProgram } from '../harness/platform';
import { playAcrossReloads } from './whole-job';

test.for([
  ['Chromium', 'chromium'],
  ['Firefox', 'firefox-esr'],
])('in %s, a round and its score outlast a reload', async ([name, program], { skip }) => {
  skip(!withProgram(program, 'the arcade in a browser'));
  await playAcrossReloads(await BROWSERS[name]());
});
