// Release 1 opens every one of these files, since it knows none of the elements.
import { expect, test } from 'vitest';
import { seedOf } from '../../../shared/engine/history/challenge';
import { readSummary } from '../../../shared/replay/read-summary';
import { simulate } from '../../../shared/replay/simulate';
import { open, replayWith } from './files';

const SEED = seedOf({ game: 'breakout', mode: 'classic', name: 'club' });
const INPUTS = '<inputs><span>press .*9</span></inputs><branch at="5"><span>.*5</span></branch>';
const fileWith = (markup) => replayWith(`${INPUTS}\n${markup}`).replace('"42"', `"${SEED}"`);
const ghostOf = (spans) => `<ghost player="Al">${spans}</ghost>`;
const NO_CHALLENGE = { challenge: undefined };

test.each([
  ['<title>A</title><title>B</title>', { title: 'A' }, 'more than one <title>. The first one'],
  ['<round id="a1"/><round id="b2"/>', { id: 'a1' }, 'more than one <round>'],
  ['<round id="a1" pauses="few"/>', { id: 'a1', pauses: 0 }, '"pauses" must be a whole number'],
  ['<round pauses="2" taken-over="no"/>', { pauses: 2, takenOver: false }, '"taken-over" must'],
  ['<round slowed="a bit"/>', { ranked: true }, '"slowed" must be true or false'],
  ['<round id="a" ID="b"/>', { id: null }, 'id is given twice'],
  ['<round owner="Al & Bo"/>', { owner: null }, 'is not an XML reference'],
  ['<challenge>Beat me</challenge>', NO_CHALLENGE, 'lacks the attribute "name". The challenge is'],
  ['<challenge name=" "/>', NO_CHALLENGE, 'A challenge needs a name.'],
  [`<challenge name="${'a'.repeat(61)}"/>`, NO_CHALLENGE, 'at most 60 characters'],
  ['<challenge name="club" attempt="0"/>', { challenge: { attempt: null } }, '"attempt" must'],
  ['<challenge name="club" unseen="?"/>', { challenge: { unseen: false } }, '"unseen" must'],
  ['<challenge name="club"/><challenge/>', { challenge: { name: 'club' } }, 'more than one'],
  [ghostOf('Casper'), { ghost: null }, 'must stand inside a <span>. The ghost is ignored.'],
  [ghostOf('<span>boo</span>'), { ghost: null }, '"boo" is not a Breakout action'],
  [ghostOf('<span from="3">.</span>'), { ghost: null }, 'says from="3"'],
  [ghostOf('<span>.*2591986</span>'), { ghost: null }, 'limit of 12 hours'],
  [ghostOf('<span>.</span>') + '<ghost/>', { ghost: { player: 'Al' } }, 'more than one <ghost>'],
])('%s costs only itself, and a warning', (markup, facts, cause) => {
  const { round, disagreement, warnings } = simulate(open(fileWith(markup)));
  expect(round).toMatchObject({ ranked: true, line: { length: 10 }, branches: [{}], ...facts });
  expect(disagreement).toBeNull();
  expect(warnings).toEqual([expect.stringContaining(cause)]);
  expect(warnings[0]).toMatch(/^Line 3: /);
  expect(readSummary(fileWith(markup))).not.toBeNull();
});

test('a ghost that plays otherwise is left out, and the round stays ranked', () => {
  const file = fileWith(ghostOf('<span checksum="00000000">press</span>'));
  expect(simulate(open(file))).toMatchObject({
    round: { ghost: null, ranked: true },
    disagreement: null,
    warnings: [expect.stringMatching(/^The ghost differs .* The ghost is ignored\.$/)],
  });
});

test('levels in a mode that has none of its own are not even counted', () => {
  expect(open(fileWith('<level/>'.repeat(2001))).definition.content).toBeUndefined();
});
