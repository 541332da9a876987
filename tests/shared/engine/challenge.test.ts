import { expect, test } from 'vitest';
import { findInvitation, toInvitation } from '../../../shared/challenges/invitation';
import { seedOf, toChallengeName } from '../../../shared/engine/history/challenge';
import { hashBytes } from '../../../shared/engine/history/checksum';
import { claimRound } from '../../../shared/engine/history/round';
import { parseReplay } from '../../../shared/replay/parse-replay';
import { readSummaryFromEnds } from '../../../shared/replay/read-summary';
import { simulate } from '../../../shared/replay/simulate';
import { writeReplay } from '../../../shared/replay/write-replay';

const FRIDAY_SEED = 3660704246;

const file = (element, seed = FRIDAY_SEED) =>
  `<replay format="1" game="boxball" mode="classic" rules="1" seed="${seed}">
    <recorded>2026-12-25T10:30:00Z</recorded>${element}<inputs/><result frames="0"/></replay>`;
const read = (...args) => parseReplay(file(...args), 'try.rewind');

test('a seed is FNV-1a over the UTF-8 of game/mode/name', () => {
  expect(hashBytes(new TextEncoder().encode('foobar'))).toBe(0xbf9cf968);
  expect(seedOf({ game: 'boxball', mode: 'classic', name: 'friday club' })).toBe(FRIDAY_SEED);
});

test.each([
  ['  Friday \t\u00a0CLUB\n', 'friday club'],
  ['ＦＲＩＤＡＹ\u3000ｃｌｕｂ', 'friday club'],
  ['Zoe\u0308', 'zoë'],
  [' J\u030c  A', 'J\u030c A'],
  ['🎣'.repeat(60), '🎣'.repeat(60)],
])('%j is the name %j, which stays as it is', (typed, name) => {
  expect([toChallengeName(typed), toChallengeName(name)]).toEqual([name, name]);
});

// The seeds are Python's: unicodedata.normalize('NFKC', name).lower(), split and joined.
test.each([
  ['J\u030c', 597561649],
  ['j\u030c', 1939993798],
  ['T\u0308 Club', 90589841],
  ['\u0130\u0323', 3198281219],
  ['\u039f\u0394\u039f\u03a3 \u03a3', 3858433720],
])('%j has the seed %i, typed, in a file and in an invitation', (typed, seed) => {
  const challenge = { game: 'boxball', mode: 'classic', name: toChallengeName(typed) };
  const written = writeReplay(read(`<challenge name="${typed}"/>`, seed));
  expect(seedOf(challenge)).toBe(seed);
  expect(simulate(parseReplay(written, '')).round.challenge.name).toBe(challenge.name);
  expect(findInvitation(toInvitation(challenge))).toEqual({ challenge, intact: true });
});

test.each([
  ['a\u0007b', 'U+0007'],
  ['\u202afriday', 'U+202A'],
  ['\ufefffriday', 'U+FEFF'],
])('%j is refused for its %s, and not given another name’s seed', (typed, number) => {
  expect(() => toChallengeName(typed)).toThrow(`hidden sign ${number}.`);
});

test('a try is written back as it was read, where a summary finds it', () => {
  const xml = writeReplay(read('<challenge name="Friday  Club" attempt="2"/>'));
  expect(xml).toContain('<challenge name="friday club" attempt="2"/>');
  const challenge = { name: 'friday club', attempt: 2, unseen: false };
  expect(readSummaryFromEnds(xml, xml).challenge).toEqual(challenge);
});

test('the seal covers the attempt', () => {
  const sealer = (bytes) => String(hashBytes(bytes));
  const own = { ...read('<challenge name="friday club" attempt="2"/>'), owner: 'first' };
  const xml = writeReplay(own, sealer);
  expect(parseReplay(xml, '', sealer).owner).toBe('first');
  expect(parseReplay(xml.replace('attempt="2"', 'attempt="1"'), '', sealer).owner).toBeNull();
});

test('a round on another seed is no try at the challenge that it names', () => {
  const { disagreement, warnings, round } = simulate(read('<challenge name="friday club"/>', 7));
  expect(warnings).toEqual([expect.stringContaining(`seed ${FRIDAY_SEED}, and the file's is 7`)]);
  expect([disagreement, round.challenge]).toEqual([null, undefined]);
});

test('a take-over is no try', () => {
  const { round } = simulate(read('<challenge name="friday club" attempt="1"/>'));
  expect(round).toMatchObject({ ranked: true, challenge: { attempt: 1 } });
  expect(claimRound(round, { owner: 'first', id: null }).challenge).toBeUndefined();
});
