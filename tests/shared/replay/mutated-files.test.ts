import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../../electron/storage/files/decode-text';
import { Refusal } from '../../../shared/refusal';
import { decodeXml } from '../../../shared/replay/decode-replay';
import { readSummary } from '../../../shared/replay/read-summary';
import { simulate } from '../../../shared/replay/simulate';
import { writeReplay } from '../../../shared/replay/write-replay';
import { printable } from '../../../shared/text/printable';
import { FUZZING, mutationsOf } from '../mutations';
import { framesOf, open, replayOf } from './files';

const FILE = `<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" game="boxball" mode="classic" rules="1" seed="42">
  <player>Zoë &amp; Al</player>
  <recorded>2026-12-25T10:30:00Z</recorded>
  <options balls="30"/>
  <inputs>
    <span from="0" checksum="9f3a61c2">.*2 @10,20+hard+press press*3 @out</span>
    <span>easy <!-- note --> <![CDATA[@-5,7*2]]></span>
  </inputs>
  <bookmark at="3"/>
  <branch at="3"><span from="3">. @3,4*2</span></branch>
  <result frames="10" score="0" rewinds="1" ranked="false"/>
</replay>
`;

const MARKUP = `< > / = " ' & ; - 0 9 * + @ , . <!-- --> <![CDATA[ ]]> <? ?> <a> </a> <a/> <span/>
  &#0; &#xD800; &#27; __proto__ constructor xmlns:a="" \u001b \u2028 \ufeff İ`.split(/[ \n]+/);

function openedOrNull(file) {
  try {
    return open(file);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).toMatch(/^match\.rewind(, line \d+)?: .{10,250}$/);
    expect(printable(error.message)).toBe(error.message);
    return null;
  }
}

test('a mutated file is refused in a sentence, or opens, plays and can be saved again', () => {
  const holds = (bytes) => {
    const replay = openedOrNull(bytes);
    if (!replay) return;
    expect(replay).toMatchObject({
      ...readSummary(decodeXml(bytes, '', decodeText).text),
      owner: null,
    });
    simulate(replay);
    expect(open(writeReplay(replay))).toEqual({ ...replay, warnings: [] });
  };
  fc.assert(fc.property(mutationsOf(FILE, [...MARKUP, ' ', '\n']), holds), FUZZING);
});

/** The manual's table of tokens, read the slow and obvious way. Null for text that breaks it. */
function plainReading(text) {
  const frames = [];
  let pointer = '';
  for (const token of text.toLowerCase().match(/\S+/g) ?? []) {
    const [, body, count = '1'] = /^([^*]+)(?:\*(\d+))?$/.exec(token) ?? [];
    if (body === undefined || Number(count) === 0) return null;
    const parts = body.split('+');
    const pointers = parts.filter((part) => /^@(out|-?\d+,-?\d+)$/.test(part));
    const once = parts.filter((part) => ['easy', 'hard'].includes(part));
    const others = parts.filter((part) => ['.', 'press'].includes(part));
    if (pointers.length > 1 || once.length > 1) return null;
    if (pointers.length + once.length + others.length < parts.length) return null;
    const place = pointers[0]?.match(/-?\d+/g)?.map(Number) ?? [];
    if (place.some((value) => Math.abs(value) > 32_767)) return null;
    if (pointers.length > 0) pointer = place.join();
    const frame = [pointer, others.includes('press') && 'press', ...once].filter(Boolean).join(' ');
    for (let copy = 0; copy < Number(count); copy++) frames.push(frame);
  }
  return frames;
}

test('the token reader agrees with a plain reading of any text', () => {
  const snippets = [...'.+*@,-07 \n\u00a0\u3000', '+press', '+HARD', '@out', '+@1,2', '*2', 'easy'];
  const texts = mutationsOf('. press*3 @10,-20+easy @out+press*2 hard+press+@32767,0', snippets)
    .map(String)
    .filter((text) => !/[<&]|\*\d{4}/.test(text));
  const agrees = (text) => {
    const replay = openedOrNull(replayOf(text, 'boxball'));
    expect(replay && framesOf(replay)).toEqual(plainReading(text));
  };
  fc.assert(fc.property(texts, agrees), FUZZING);
});
